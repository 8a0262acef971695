package io.holdfast.engine.ring;

import java.util.function.LongSupplier;

/** The wall clock as it stood at the start, run forward at a steady rate: later jumps of the real one are ignored. */
public final class SteadyClock implements LongSupplier {
    private final long startMs;
    private final long startNanos = System.nanoTime();

    public SteadyClock(long notBeforeMs) {
        startMs = Math.max(System.currentTimeMillis(), notBeforeMs);
    }

    @Override
    public long getAsLong() {
        return startMs + (System.nanoTime() - startNanos) / 1_000_000;
    }
}
