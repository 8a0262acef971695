package io.holdfast.perf;

import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** Counts replies and records their latency. Owned by the client's I/O thread while commands are in flight. */
final class Meter {
    private final long[] results = new long[Absent.CODE];
    private final Histogram latencies = new Histogram(3);
    private long startNanos = System.nanoTime();

    /** Ends the warm-up. */
    void restart() {
        latencies.reset();
        startNanos = System.nanoTime();
    }

    void count(Result result) {
        results[result.code()]++;
    }

    void time(long nanos, int commands) {
        latencies.recordValueWithCount(Math.max(nanos, 0), commands);
    }

    /** Whether the server failed to answer something, which makes further load pointless. */
    boolean sawOutage() {
        return results[Result.UNAVAILABLE.code()] + results[Result.OUTCOME_UNKNOWN.code()] > 0;
    }

    Measurement finish() {
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        Map<String, Long> refused = new TreeMap<>();
        for (Result result : Result.values()) {
            if (result != Result.OK && results[result.code()] > 0) {
                refused.put(result.name(), results[result.code()]);
            }
        }
        return new Measurement(
                results[Result.OK.code()],
                refused,
                latencies.getTotalCount(),
                Math.round(seconds * 1000) / 1000.0,
                Math.round(latencies.getTotalCount() / seconds),
                micros(50),
                micros(99),
                micros(99.9),
                micros(100));
    }

    private long micros(double percentile) {
        return Math.round(latencies.getValueAtPercentile(percentile) / 1000.0);
    }
}
