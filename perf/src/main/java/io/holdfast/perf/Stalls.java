package io.holdfast.perf;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.CheckReport;
import io.holdfast.protocol.message.GetCheck;
import io.holdfast.protocol.message.GetStatus;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.RunCheck;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/**
 * How long the engine's own chores hold commands up. A small batch goes to an embedded, durable engine every millisecond,
 * while the tables grow, a snapshot is taken, the books are checked, a million holds fall due at one instant, and one receipt backs or promotes a million orders.
 */
public final class Stalls {
    private static final String SKU = "bench-stalls";
    private static final int BATCH = 200;
    private static final int SETUP_BATCH = 4096;
    private static final long PAUSE_NANOS = 800_000;
    private static final int SHORT_HOLD_SECONDS = 3600;
    private static final int LONG_HOLD_SECONDS = 86_400;
    private static final int FAR_SECONDS = 365 * 86_400;

    /** The round trips of one phase, each with its sync; and the logic thread's longest step. */
    public record Row(
            String during,
            long batches,
            long millis,
            long p50Micros,
            long p99Micros,
            long maxMicros,
            long maxStepMicros) {}

    /** {@code orders} is how many the snapshot held, and {@code cutIn} the units that newcomers took from older orders. */
    public record Report(long orders, long expired, long cutIn, List<Row> rows, List<Floor.Tail> bareSyncs) {}

    private final Holdfast shop;
    private final StepClock clock;
    private final Batch batch = new Batch();
    private final RandomId id = new RandomId();
    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Row> rows = new ArrayList<>();

    private long orders;

    private Stalls(Holdfast shop, StepClock clock) {
        this.shop = shop;
        this.clock = clock;
        CompletableFuture<Long> caller = new CompletableFuture<>();
        shop.submit(
                new Batch().add(GetStatus.of()),
                answered -> caller.complete(Thread.currentThread().getId()));
        clock.timeStepsOf(caller.join());
    }

    /** {@code expiring} holds fall due together, in a store that grows to four times as many. */
    public static Report measure(int expiring) throws IOException {
        Path folder = Files.createTempDirectory("holdfast-stalls");
        try {
            // The first run gets the chores' code compiled, as it is in a server that has been up for a while.
            measure(expiring / 5, folder.resolve("warm-up"));
            return measure(expiring, folder.resolve("data"));
        } finally {
            DurableFiles.deleteTree(folder);
        }
    }

    private static Report measure(int expiring, Path data) throws IOException {
        StepClock clock = new StepClock();
        try (Holdfast shop = HoldfastEngine.open(data, EngineOptions.defaults().withClock(clock))) {
            HoldfastEngine.warmUp();
            return new Stalls(shop, clock).run(expiring);
        }
    }

    private Report run(int expiring) throws IOException {
        // The checks are measured in phases of their own.
        shop.call(SetSettings.of()
                        .withPatrolSeconds(FAR_SECONDS)
                        .withAccountsCheckSeconds(FAR_SECONDS)
                        .withFullCheckSeconds(FAR_SECONDS))
                .value();
        shop.receive("delivery", SKU, 1_000_000_000).value();
        phase(
                "table growth",
                () -> orders < 4L * expiring,
                () -> reserve(orders % 4 == 0 ? SHORT_HOLD_SECONDS : LONG_HOLD_SECONDS));
        long quietUntil = System.nanoTime() + TimeUnit.MICROSECONDS.toNanos(3L * expiring);
        phase("no chore", () -> System.nanoTime() < quietUntil, this::payAnOldOrder);

        long stored = shop.snapshot().value().orders();
        phase("snapshot", () -> status().snapshotRunning(), this::payAnOldOrder);

        check("patrol", Check.PATROL);
        check("full check", Check.FULL);
        long live = status().liveOrders();
        clock.jumpTo(TimeUnit.SECONDS.toMillis(SHORT_HOLD_SECONDS));
        phase("mass expiry", this::hasChores, this::payAnOldOrder);
        long expired = live - status().liveOrders();

        shop.setPolicy(SetPolicy.of("backing").withMode(Mode.SOFT).withLimit(expiring))
                .value();
        shop.setPolicy(SetPolicy.of("promotion").withWaitlist(true)).value();
        long cutIn = serveTheQueue("backing", expiring) + serveTheQueue("promotion", expiring);
        return new Report(
                stored,
                expired,
                cutIn,
                List.copyOf(rows),
                List.of(
                        Floor.tail(0, expiring / 100),
                        Floor.tail(Runtime.getRuntime().availableProcessors(), expiring / 100)));
    }

    private void check(String name, Check check) {
        boolean[] asked = {false};
        phase(name, this::hasChores, () -> {
            if (asked[0]) {
                payAnOldOrder();
            } else {
                batch.add(RunCheck.of(check));
                asked[0] = true;
            }
        });
        CheckReport report = shop.call(GetCheck.of(check)).value();
        if (report.skus() == 0 || report.differingSkus() > 0 || report.problem() != null) {
            throw new IllegalStateException("the " + name + " did not find the books sound: " + report);
        }
    }

    /** Receives exactly what a queue wants, while newcomers keep asking for it. Returns how many of the queue went without. */
    private long serveTheQueue(String sku, int length) {
        RandomId queued = new RandomId();
        reserveAll(queued, sku, length, index -> false);
        RandomId newcomer = new RandomId();
        long[] newcomers = {0};
        phase(sku, this::hasChores, () -> {
            if (newcomers[0]++ == 0) {
                batch.add(Receive.of("for-" + sku, sku, length));
            } else {
                batch.reserve(newcomer.set(newcomers[0]), sku, 1);
            }
        });
        // Sent again, each order says where it now stands.
        return reserveAll(
                queued, sku, length, index -> ((Reservation) batch.reply(index).value()).outlook() != null);
    }

    /** Returns how many of the replies pass a test. */
    private long reserveAll(RandomId ids, String sku, int count, IntPredicate test) {
        long passed = 0;
        for (int first = 0; first < count; first += SETUP_BATCH) {
            batch.clear();
            IntStream.range(first, Math.min(first + SETUP_BATCH, count))
                    .forEach(number -> batch.reserve(ids.set(number), sku, 1));
            shop.call(batch);
            passed += IntStream.range(0, batch.size()).filter(test).count();
        }
        return passed;
    }

    private boolean hasChores() {
        return !requireNonNull(status().nextDueAt()).isAfter(status().time());
    }

    private void reserve(int holdSeconds) {
        batch.beginReserve(holdSeconds).line(SKU, 1).endReserve(id.set(orders++), null);
    }

    /** Scattered changes are the worst for a snapshot, which must copy each page before its first. */
    private void payAnOldOrder() {
        batch.confirm(id.set(random.nextLong(orders) | 1));
    }

    /** As of the last batch. */
    private Status status() {
        return (Status) batch.reply(BATCH).value();
    }

    private void phase(String name, BooleanSupplier goesOn, Runnable command) {
        Histogram nanos = new Histogram(3);
        clock.takeLongestStepNanos();
        long startNanos = System.nanoTime();
        do {
            batch.clear();
            for (int i = 0; i < BATCH; i++) {
                command.run();
            }
            batch.add(GetStatus.of());

            long sentNanos = System.nanoTime();
            shop.call(batch);
            nanos.recordValue(System.nanoTime() - sentNanos);

            if (batch.result(0).code() >= Result.CAPACITY.code()) {
                throw new RefusedException(batch.result(0), batch.reply(0).message());
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        } while (goesOn.getAsBoolean());
        rows.add(new Row(
                name,
                nanos.getTotalCount(),
                (System.nanoTime() - startNanos) / 1_000_000,
                nanos.getValueAtPercentile(50) / 1000,
                nanos.getValueAtPercentile(99) / 1000,
                nanos.getMaxValue() / 1000,
                clock.takeLongestStepNanos() / 1000));
    }
}
