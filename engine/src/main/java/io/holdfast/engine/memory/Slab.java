package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;

/** One block of native memory. */
final class Slab {
    private static final int HUGE_PAGE_BYTES = 2 << 20;
    private static final int PAGE_BYTES = 4096;

    private final long allocation;
    private final long start;
    private final long end;
    private boolean freed;

    Slab(int length) {
        // The padding is never touched, and so takes no memory.
        int alignment = length < HUGE_PAGE_BYTES ? Long.SIZE : HUGE_PAGE_BYTES;
        allocation = UnsafeApi.allocateMemory((long) length + alignment);
        start = (allocation + alignment - 1) & -alignment;
        end = start + length;
    }

    long start() {
        return start;
    }

    long end() {
        return end;
    }

    /** Makes the system back every page. Adding zero atomically changes nothing, so the owner need not wait for it. */
    synchronized void touch() {
        for (long page = start; page < end && !freed; page += PAGE_BYTES) {
            UnsafeApi.getAndAddLong(null, page, 0);
        }
    }

    synchronized void free() {
        freed = true;
        UnsafeApi.freeMemory(allocation);
    }
}
