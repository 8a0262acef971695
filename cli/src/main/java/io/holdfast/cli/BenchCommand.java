package io.holdfast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.perf.Comparison;
import io.holdfast.perf.Load;
import io.holdfast.perf.LoadGenerator;
import io.holdfast.perf.Measurement;
import io.holdfast.perf.OrderExport;
import io.holdfast.perf.OrderReplay;
import io.holdfast.perf.RoutingStudy;
import io.holdfast.perf.Stalls;
import io.holdfast.perf.Workload;
import io.holdfast.protocol.Holdfast;
import io.holdfast.replay.Verification;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The load generator, against a temporary server or a running one. */
@Command(
        name = "bench",
        description =
                "Measures durable commands over TCP, on a temporary server or, with --data or --url, a running one, where its orders stay.",
        footer = {
            "%nExamples:",
            "  holdfast bench --workload hot --connections 16 --in-flight 64 --requests 5000000",
            "  holdfast bench --orders exports/*.csv",
            "  holdfast bench --beside-redis"
        },
        sortOptions = false)
final class BenchCommand implements Callable<Integer> {
    @Option(
            names = "--workload",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Workload workload = Workload.HOT;

    @Option(names = "--connections", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int connections = 16;

    @Option(
            names = "--in-flight",
            paramLabel = "N",
            description = "Commands in flight on each connection. Default: ${DEFAULT-VALUE}.")
    private int inFlight = 64;

    @Option(names = "--requests", paramLabel = "N", description = "Commands to measure. Default: ${DEFAULT-VALUE}.")
    private long requests = 2_000_000;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "The longest warm-up, which also ends after --requests commands. Default: ${DEFAULT-VALUE}.")
    private int warmUpSeconds = 8;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Send N a second on a schedule, and measure from when each was due.")
    private long rate;

    @Option(
            names = "--tick",
            paramLabel = "MICROS",
            description = "How often that schedule sends what is due. Default: ${DEFAULT-VALUE}.")
    private int tickMicros = 50;

    @Option(
            names = "--snapshot-every",
            paramLabel = "SECONDS",
            description = "Have the server take snapshots meanwhile.")
    private int snapshotSeconds;

    @Option(
            names = "--stalls",
            arity = "0..1",
            fallbackValue = "1000000",
            paramLabel = "HOLDS",
            description =
                    "Measure how long table growth, a snapshot and the expiry of a million holds hold commands up.")
    private int stallHolds;

    @Option(
            names = "--orders",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Replay CSV or xlsx order exports against invented, scarce stock, and check the books.")
    private List<Path> orders = List.of();

    @Option(
            names = "--routing",
            description = "With --orders: measure routing and overdraft pooling over 40 invented locations instead.")
    private boolean routing;

    @Mixin
    private TableOptions tables = new TableOptions();

    @Option(
            names = "--beside-redis",
            arity = "0..1",
            fallbackValue = "1",
            paramLabel = "SCALE",
            description =
                    "Measure four shapes of load beside a Redis from the PATH, in about five minutes times SCALE.")
    private double besideRedis;

    @Mixin
    private ServerOptions server = new ServerOptions();

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Load load = new Load(
                connections,
                inFlight,
                requests,
                Duration.ofSeconds(warmUpSeconds),
                rate,
                Duration.ofNanos(1000L * tickMicros));
        if (besideRedis > 0 || stallHolds > 0) {
            if (server.isGiven() || !orders.isEmpty()) {
                throw new IllegalArgumentException(
                        "--beside-redis and --stalls bring their own stores and load, so they cannot go with --data, --url or --orders");
            }
            printer.print(Json.of(
                    stallHolds > 0
                            ? Stalls.measure(stallHolds)
                            : Comparison.run(TemporaryServer::start, besideRedis, printer::note)));
            return 0;
        }
        OrderExport export = orders.isEmpty()
                ? null
                : OrderExport.read(orders.stream().map(tables::of).toList());
        if (routing) {
            if (export == null || server.isGiven()) {
                throw new IllegalArgumentException(
                        "--routing needs --orders, and brings its own stores, so it cannot go with --data or --url");
            }
            printer.print(Json.of(RoutingStudy.run(export)));
            return 0;
        }
        if (server.isGiven()) {
            return run(server.resolve(), server.data(), load, export);
        }
        try (TemporaryServer temporary = TemporaryServer.start()) {
            return run(temporary.options(), Optional.of(temporary.data()), load, export);
        }
    }

    private Measurement measure(ClientOptions target, Load load) throws IOException, InterruptedException {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try (Holdfast shop = HoldfastClient.connect(target)) {
            if (snapshotSeconds > 0) {
                // The first falls in the warm-up, like the first of everything else that is measured.
                var unused = timer.scheduleAtFixedRate(
                        () -> shop.snapshot(),
                        Math.min(warmUpSeconds / 4, snapshotSeconds),
                        snapshotSeconds,
                        TimeUnit.SECONDS);
            }
            return LoadGenerator.run(target, workload, load);
        } finally {
            timer.shutdownNow();
        }
    }

    private int run(ClientOptions target, Optional<Path> data, Load load, @Nullable OrderExport export)
            throws IOException, InterruptedException {
        if (export == null) {
            ObjectNode report = Json.object()
                    .put("workload", workload.toString())
                    .put("connections", connections)
                    .put("inFlight", inFlight);
            printer.print(report.setAll(Json.of(measure(target, load))));
            return 0;
        }
        printer.note("An order export has no opening stock, so each SKU is given half of what its orders want.");
        printer.note(
                "Every order is sent twice, and both replies are counted. Rows of returns and write-offs are left out.");
        OrderReplay.Outcome outcome = OrderReplay.run(target, export, connections, inFlight);
        ObjectNode report = Json.of(outcome);
        report.remove(List.of("measurement", "problems"));
        report.setAll(Json.of(outcome.measurement()));
        List<String> problems = new ArrayList<>(outcome.problems());
        if (data.isPresent()) {
            Verification check = VerifyCommand.against(data.get(), target);
            report.put("eventsVerified", check.events());
            problems.addAll(check.problems());
        }
        printer.print(report.set("problems", Json.MAPPER.valueToTree(problems)));
        return problems.isEmpty() ? 0 : 1;
    }
}
