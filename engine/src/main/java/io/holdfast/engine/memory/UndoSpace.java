package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;

/**
 * Native memory for the old values of rows that change during a snapshot. The first touch of a huge page takes
 * milliseconds, so another thread touches it a little ahead of its use, and a small block bridges the start.
 */
public final class UndoSpace implements AutoCloseable {
    /** What {@link #claim} gives when there is no room. */
    static final long FULL = 0;

    /** Under a huge page. */
    private static final int BRIDGE_BYTES = 3 << 19;

    private static final int AHEAD_BYTES = 6 << 20;
    private static final int PAGE_BYTES = 4096;

    private final long bridge;
    private final long start;
    private final long end;
    private volatile long claimedTo;
    private long next;
    private long limit;
    private long touchedTo;

    public UndoSpace(long bytes) {
        long bridgeBytes = Math.min(bytes, BRIDGE_BYTES);
        bridge = UnsafeApi.allocateMemory(bridgeBytes);
        start = UnsafeApi.allocateMemory(bytes - bridgeBytes + 1);
        end = start + bytes - bridgeBytes;
        next = bridge;
        limit = bridge + bridgeBytes;
        touchedTo = start;
    }

    /** For one other thread, until this is closed. Adding zero atomically changes nothing that the owner has written. */
    public void touchAhead() {
        for (long upTo = Math.min(Math.max(claimedTo, start) + AHEAD_BYTES, end - Long.BYTES);
                touchedTo < upTo;
                touchedTo += PAGE_BYTES) {
            UnsafeApi.getAndAddLong(null, touchedTo, 0);
        }
    }

    long claim(int length) {
        if (next + length > limit && limit != end) {
            next = start;
            limit = end;
        }
        if (next + length > limit) {
            return FULL;
        }
        next += length;
        claimedTo = limit == end ? next : 0;
        return next - length;
    }

    /** Only once no table is frozen with it. */
    @Override
    public void close() {
        UnsafeApi.freeMemory(bridge);
        UnsafeApi.freeMemory(start);
    }
}
