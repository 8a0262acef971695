package io.holdfast.gateway.metrics;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.Operations;
import io.holdfast.protocol.PipelinedHoldfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.CheckReport;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Status;
import io.holdfast.protocol.message.WebhookPage;
import io.holdfast.protocol.message.WebhookStatus;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.protocol.pipeline.DiskFigures;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** The metrics of the store, from one round of reads before each scrape. */
final class StoreMeters {
    private static final List<Check> CHECKS = List.of(Check.PATROL, Check.ACCOUNTS, Check.FULL);

    private record Readings(
            Status status, Map<Check, CheckReport> checks, List<WebhookStatus> webhooks, DiskFigures disk) {}

    private final Backend backend;
    private final MeterRegistry registry;
    private Readings now;

    StoreMeters(Backend backend, MeterRegistry registry) throws IOException {
        this.backend = backend;
        this.registry = registry;
        now = read(backend);
    }

    void refresh() throws IOException {
        now = read(backend);
    }

    void register() {
        status("skus", "SKUs.", Status::skus);
        status("orders", "Orders in memory, finished ones included.", Status::orders);
        status("live.orders", "Orders that are held or confirmed.", Status::liveOrders);
        status("waiting.orders", "Orders on waitlists.", Status::waitingOrders);
        status("watermark.units", "Units of orders that no real unit backs.", Status::watermark);
        status("used.bytes", "What counts against the capacity.", Status::usedBytes);
        status("capacity.bytes", "The most that state may take.", Status::capacityBytes);
        status("memory.bytes", "Memory that state and its indexes take.", Status::memoryBytes);
        status("store.halted", "1 while the whole store is halted.", status -> status.halted() ? 1 : 0);
        status("halted.skus", "SKUs that have a halt of their own.", Status::haltedSkus);
        status("open.alerts", "Alerts that nobody has acknowledged.", Status::openAlerts);
        status("open.cases", "Open cases.", Status::openCases);
        status("open.variances", "Counts that are not yet settled.", Status::openVariances);
        count("events", "Events since the store was made.", () ->
                (double) now.status().sequence());
        registerDisk();
        CHECKS.forEach(this::registerCheck);
        webhooks("lag.events", "Events that the webhook furthest behind has not passed.", WebhookStatus::lag);
        webhooks("failures", "The most attempts of one webhook that have failed in a row.", WebhookStatus::failures);
        webhooks(
                "pending.seconds",
                "The age of the oldest event that is still to be delivered.",
                webhook -> webhook.pendingSince() == null
                        ? 0
                        : Duration.between(webhook.pendingSince(), now.status().time())
                                .toSeconds());
    }

    private void registerDisk() {
        status("disk.full", "1 while writes are refused for lack of disk space.", status -> status.diskFull() ? 1 : 0);
        gauge(
                "disk.free.bytes",
                "Room on the disk of the data directory.",
                Tags.empty(),
                () -> now.disk().freeBytes());
        count("journal.written.bytes", "Bytes of events written to the journal.", () ->
                (double) now.disk().journalBytes());
        count("journal.commits", "Writes to the journal, each with its sync.", () ->
                (double) now.disk().commits());
        count(
                "journal.busy.seconds",
                "Time spent in those.",
                () -> (double) now.disk().commitNanos() / 1e9);
        gauge(
                "snapshot.timestamp.seconds",
                "When the newest snapshot was written, or 0.",
                Tags.empty(),
                () -> now.disk().snapshotAt().getEpochSecond());
        status(
                "snapshot.lag.events",
                "Events since it, which a start would replay.",
                status -> status.sequence() - status.snapshotSequence());
    }

    private void registerCheck(Check check) {
        Tags tags = Tags.of("check", check.name().toLowerCase(Locale.ROOT));
        Supplier<CheckReport> report = () -> requireNonNull(now.checks().get(check));
        gauge(
                "check.differing.skus",
                "SKUs in which the check last found a difference.",
                tags,
                () -> report.get().differingSkus());
        gauge(
                "check.failed",
                "1 if it could not be completed.",
                tags,
                () -> report.get().problem() == null ? 0 : 1);
        gauge(
                "check.timestamp.seconds",
                "When it last ended, or 0.",
                tags,
                () -> Objects.requireNonNullElse(report.get().endedAt(), Instant.EPOCH)
                        .getEpochSecond());
    }

    private void status(String name, String help, ToLongFunction<Status> figure) {
        gauge(name, help, Tags.empty(), () -> figure.applyAsLong(now.status()));
    }

    private void webhooks(String name, String help, ToLongFunction<WebhookStatus> figure) {
        gauge(
                "webhook." + name,
                help,
                Tags.empty(),
                () -> now.webhooks().stream().mapToLong(figure).max().orElse(0));
    }

    private void gauge(String name, String help, Tags tags, Supplier<Number> figure) {
        Gauge.builder("holdfast." + name, figure).description(help).tags(tags).register(registry);
    }

    private void count(String name, String help, DoubleSupplier figure) {
        FunctionCounter.builder("holdfast." + name, this, meters -> figure.getAsDouble())
                .description(help)
                .register(registry);
    }

    private static Readings read(Backend backend) throws IOException {
        Operations shop = new PipelinedHoldfast(backend) {};
        Status status = shop.getStatus().value();
        // An engine that no server has given its webhooks has none.
        Reply<WebhookPage> webhooks = shop.listWebhooks();
        return new Readings(
                status,
                CHECKS.stream()
                        .collect(Collectors.toMap(
                                check -> check, check -> shop.getCheck(check).value())),
                webhooks.result() == Result.OK ? webhooks.value().webhooks() : List.of(),
                backend.disk());
    }
}
