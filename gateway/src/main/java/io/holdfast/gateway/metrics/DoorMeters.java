package io.holdfast.gateway.metrics;

import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.message.Result;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot.HistogramDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** The metrics of the doors. Every series is there from the start, so that a rate sees the first of a rare result. */
final class DoorMeters {
    private static final double MICROS_A_SECOND = 1e6;
    private static final double[] BOUNDS_IN_SECONDS = {
        0.0001,
        0.00025,
        0.0005,
        0.001,
        0.0025,
        0.005,
        0.01,
        0.025,
        0.05,
        0.1,
        0.25,
        0.5,
        1,
        2.5,
        10,
        Double.POSITIVE_INFINITY
    };

    private final Doors doors;
    private final PrometheusMeterRegistry registry;

    DoorMeters(Doors doors, PrometheusMeterRegistry registry) {
        this.doors = doors;
        this.registry = registry;
    }

    void register() {
        JsonCommands.commands()
                .forEach(command -> count(
                        "commands",
                        "Commands answered.",
                        Tags.of("command", command.op()),
                        door -> door.ofCommand(command.templateId())));
        Stream.of(Result.values()).forEach(result -> countResult(result.name(), result.code()));
        countResult("DUPLICATE", Traffic.DUPLICATE);
        Stream.of(Outcome.values())
                .forEach(outcome -> count(
                        "reservations",
                        "Replies to reserve.",
                        Tags.of("outcome", outcome.name().toLowerCase(Locale.ROOT)),
                        outcome::count));
        doors.byName()
                .forEach((name, door) -> Gauge.builder("holdfast.connections", door::connections)
                        .description("Open connections.")
                        .tag("door", name)
                        .register(registry));
        // Micrometer's timer takes one command at a time, and a door answers thousands at once.
        registry.getPrometheusRegistry().register(this::latency);
    }

    private void countResult(String name, int code) {
        count(
                "results",
                "Replies by result. One that repeats an earlier reply is DUPLICATE.",
                Tags.of("result", name),
                door -> door.ofResult(code));
    }

    private void count(String name, String help, Tags tags, ToLongFunction<Traffic> figure) {
        FunctionCounter.builder("holdfast." + name, doors, both -> (double) both.sum(figure))
                .description(help)
                .tags(tags)
                .register(registry);
    }

    private HistogramSnapshot latency() {
        HistogramSnapshot.Builder snapshot = HistogramSnapshot.builder()
                .name("holdfast_write_duration_seconds")
                .help("From a door's taking up a write to its reply, with the wait for the disk.");
        doors.byName()
                .forEach((name, door) -> snapshot.dataPoint(HistogramDataPointSnapshot.builder()
                        .labels(Labels.of("door", name))
                        .classicHistogramBuckets(buckets(door.latencies()))
                        .sum((double) door.writeMicros() / MICROS_A_SECOND)
                        .build()));
        return snapshot.build();
    }

    private static ClassicHistogramBuckets buckets(Histogram micros) {
        long[] counts = new long[BOUNDS_IN_SECONDS.length];
        long below = 0;
        for (int i = 0; i < counts.length; i++) {
            long bound =
                    Math.min(Math.round(BOUNDS_IN_SECONDS[i] * MICROS_A_SECOND), micros.getHighestTrackableValue());
            counts[i] = micros.getCountBetweenValues(0, bound) - below;
            below += counts[i];
        }
        return ClassicHistogramBuckets.of(BOUNDS_IN_SECONDS, counts);
    }
}
