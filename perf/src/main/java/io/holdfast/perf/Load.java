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
 */
public record Load(int connections, int inFlight, long requests, Duration warmUp, long rate) {
    public Load {
        if (connections < 1 || inFlight < 1 || requests < 1 || rate < 0 || warmUp.isNegative()) {
            throw new IllegalArgumentException(
                    "connections, in-flight and requests must be at least 1; rate and warm-up at least 0");
        }
        if (connections > 4000 || (long) connections * inFlight > 1 << 20) {
            throw new IllegalArgumentException("at most 4,000 connections, and 1,048,576 commands in flight in all");
        }
    }
}
