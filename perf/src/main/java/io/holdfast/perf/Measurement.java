package io.holdfast.perf;

import java.util.Map;

/**
 * What a run of the load generator saw. Rates and latencies leave out the warm-up; the counts do not.
 *
 * @param acknowledged commands answered {@code OK}
 * @param refused the others, by result
 * @param measured commands after the warm-up, which took {@code seconds}
 */
public record Measurement(
        long acknowledged,
        Map<String, Long> refused,
        long measured,
        double seconds,
        long perSecond,
        long p50Micros,
        long p99Micros,
        long p999Micros,
        long maxMicros) {}
