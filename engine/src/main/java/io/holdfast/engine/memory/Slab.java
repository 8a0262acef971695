package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;

/** One block of native memory. */
public final class Slab {
    private static final int HUGE_PAGE_BYTES = 2 << 20;
    private static final int PAGE_BYTES = 4096;

    private final long allocation;
    private final long start;
    private final long end;
    private long touchedTo;
    private boolean freed;

    Slab(int length) {
        // The padding is never touched, and so takes no memory.
        int alignment = length < HUGE_PAGE_BYTES ? Long.SIZE : HUGE_PAGE_BYTES;
        allocation = UnsafeApi.allocateMemory((long) length + alignment);
        start = (allocation + alignment - 1) & -alignment;
        end = start + length;
        touchedTo = start;
    }

    public long start() {
        return start;
    }

    public long end() {
        return end;
    }

    /**
     * Makes the system back the next pages, and returns whether any are left. Adding zero atomically changes nothing, so
     * the owner need not wait for it.
     */
    public synchronized boolean touchMore(int bytes) {
        for (long upTo = Math.min(touchedTo + bytes, end); touchedTo < upTo && !freed; touchedTo += PAGE_BYTES) {
            UnsafeApi.getAndAddLong(null, touchedTo, 0);
        }
        return touchedTo < end && !freed;
    }

    synchronized void free() {
        freed = true;
        UnsafeApi.freeMemory(allocation);
    }
}
