package io.holdfast.perf;

import java.time.Duration;

/**
 * How hard to push.
 *
 * @param connections TCP connections
 * @param inFlight commands that each sends before it waits for their replies
 * @param requests commands to measure, after the warm-up
 * @param warmUp the longest warm-up; it also ends after as many commands as are measured
 * @param rate commands a second to send on a schedule, or 0 for as fast as they are answered
 * @param tick how often that schedule sends what is due; the wait counts as latency
 */
public record Load(int connections, int inFlight, long requests, Duration warmUp, long rate, Duration tick) {
    /** As fast as commands are answered. */
    Load(int connections, int inFlight, long requests, Duration warmUp) {
        this(connections, inFlight, requests, warmUp, 0, Duration.ZERO);
    }

    public Load {
        require(connections >= 1 && connections <= 4000, "--connections must be from 1 to 4000");
        require(
                inFlight >= 1 && (long) connections * inFlight <= 1 << 20,
                "--in-flight must be at least 1, and at most 1048576 over all connections");
        require(requests >= 1, "--requests must be at least 1");
        require(!warmUp.isNegative(), "--warm-up must not be negative");
        require(!tick.isNegative(), "--tick must not be negative");
        require(rate >= 0, "--rate must not be negative");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
