package io.holdfast.engine.store;

import io.holdfast.engine.memory.Slab;
import io.holdfast.journal.Linux;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Touches a state's next slab on another thread. Huge pages give the most throughput, but on a virtual machine the
 * first touch of one stalls its core, and the disk behind it, for milliseconds. So a state that grows slowly enough
 * gets small pages, a few at a time. Owned by the state's thread.
 */
public final class Toucher implements Consumer<Slab> {
    /** A slab that lasts this long leaves the time to touch the next gently. */
    private static final long LEISURE_NANOS = 500_000_000;

    private static final int GENTLE_BYTES = 64 << 10;
    private static final long REST_NANOS = 1_000_000;

    private long lastNanos = System.nanoTime();

    @Override
    public void accept(Slab slab) {
        long nowNanos = System.nanoTime();
        boolean gently = nowNanos - lastNanos >= LEISURE_NANOS;
        lastNanos = nowNanos;
        if (gently) {
            Linux.useSmallPages(slab.start(), slab.end() - slab.start());
        }
        Thread thread = new Thread(() -> touch(slab, gently ? GENTLE_BYTES : Integer.MAX_VALUE), "holdfast-memory");
        thread.setDaemon(true);
        thread.start();
    }

    private static void touch(Slab slab, int stepBytes) {
        while (slab.touchMore(stepBytes)) {
            LockSupport.parkNanos(REST_NANOS);
        }
    }
}
