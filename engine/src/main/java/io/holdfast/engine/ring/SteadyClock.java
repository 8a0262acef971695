package io.holdfast.engine.ring;

import java.util.function.LongSupplier;

/** The wall clock as it stood at the start, run forward at a steady rate: later jumps of the real one are ignored. */
public final class SteadyClock implements LongSupplier {
    private final Scheduler scheduler;
    private final long startMs;
    private final long startNanos;

    public SteadyClock(long wallMs, long notBeforeMs, Scheduler scheduler) {
        this.scheduler = scheduler;
        startMs = Math.max(wallMs, notBeforeMs);
        startNanos = scheduler.nanoTime();
    }

    @Override
    public long getAsLong() {
        return startMs + (scheduler.nanoTime() - startNanos) / 1_000_000;
    }
}
