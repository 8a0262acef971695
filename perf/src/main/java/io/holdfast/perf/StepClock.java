package io.holdfast.perf;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A clock that can jump ahead, and that times the engine's steps. The logic thread reads it once in each, just before it
 * takes the commands that are waiting, so its work between two readings is the longest that one of them waits for it.
 */
final class StepClock implements InstantSource {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final AtomicLong longestNanos = new AtomicLong();
    private volatile long jumpMs;
    private volatile long logicThread;
    private long lastNanos;

    void timeStepsOf(long threadId) {
        logicThread = threadId;
    }

    void jumpTo(long aheadMs) {
        jumpMs = aheadMs;
    }

    /** The most processor time between two readings, since this was last asked. */
    long takeLongestStepNanos() {
        return longestNanos.getAndSet(0);
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(millis());
    }

    @Override
    public long millis() {
        if (Thread.currentThread().getId() == logicThread) {
            long nanos = threads.getCurrentThreadCpuTime();
            longestNanos.accumulateAndGet(lastNanos == 0 ? 0 : nanos - lastNanos, Math::max);
            lastNanos = nanos;
        }
        return System.currentTimeMillis() + jumpMs;
    }
}
