package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;

/** Native memory for the old values of rows that change during a snapshot. It is touched only as it fills. */
public final class UndoSpace implements AutoCloseable {
    /** What {@link #claim} gives when there is no room. */
    static final long FULL = 0;

    private final long start;
    private final long end;
    private long next;

    public UndoSpace(long bytes) {
        start = UnsafeApi.allocateMemory(bytes);
        end = start + bytes;
        next = start;
    }

    long claim(int length) {
        if (next + length > end) {
            return FULL;
        }
        next += length;
        return next - length;
    }

    /** Only once no table is frozen with it. */
    @Override
    public void close() {
        UnsafeApi.freeMemory(start);
    }
}
