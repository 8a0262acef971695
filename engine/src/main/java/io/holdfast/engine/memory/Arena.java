package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;
import org.agrona.collections.LongArrayList;

/** Hands out zeroed pages from large slabs, which the system can back with huge pages, and frees them all at once. */
public final class Arena implements AutoCloseable {
    private static final long FIRST_SLAB_BYTES = 1 << 20;
    private static final long LARGEST_SLAB_BYTES = 64 << 20;
    private static final int CACHE_LINE = 64;

    private final LongArrayList slabs = new LongArrayList();
    private long slabBytes = FIRST_SLAB_BYTES;
    private long next;
    private long end;
    private long allocatedBytes;

    /** The bytes handed out. The unused end of the last slab is never touched, and so takes no memory. */
    public long allocatedBytes() {
        return allocatedBytes;
    }

    /** {@code length} is a multiple of a cache line. */
    long allocate(int length) {
        if (next + length > end) {
            long slab = UnsafeApi.allocateMemory(slabBytes + CACHE_LINE);
            slabs.addLong(slab);
            next = (slab + CACHE_LINE - 1) & -CACHE_LINE;
            end = next + slabBytes;
            slabBytes = Math.min(2 * slabBytes, LARGEST_SLAB_BYTES);
        }
        long page = next;
        next += length;
        allocatedBytes += length;
        Memory.zero(page, length);
        return page;
    }

    @Override
    public void close() {
        slabs.forEachOrderedLong(UnsafeApi::freeMemory);
        slabs.clear();
    }
}
