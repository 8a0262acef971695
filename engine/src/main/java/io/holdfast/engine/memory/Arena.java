package io.holdfast.engine.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands out zeroed pages from large slabs, which the system can back with huge pages, and frees them all at once. */
public final class Arena implements AutoCloseable {
    private static final int FIRST_SLAB_BYTES = 1 << 20;
    private static final int LARGEST_SLAB_BYTES = 16 << 20;

    private final List<Slab> slabs = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private long rowBytes;
    private Consumer<Slab> toucher = slab -> {};
    private @Nullable Slab upcoming;
    private int slabBytes = FIRST_SLAB_BYTES;
    private long next;
    private long end;
    private long allocatedBytes;
    private long emptySegment;

    /**
     * Shows each large slab to {@code ahead} before it is needed. The first touch of fresh memory costs more
     * than the rows that go into it, and comes in stalls of a huge page each.
     */
    public void touchAheadWith(Consumer<Slab> ahead) {
        toucher = ahead;
    }

    /** The bytes handed out. */
    public long allocatedBytes() {
        return allocatedBytes;
    }

    /** The tables that live here, in the order that they were made. */
    public List<Table> tables() {
        return List.copyOf(tables);
    }

    /** What their rows in use cost. */
    public long rowBytes() {
        return rowBytes;
    }

    void register(Table table) {
        tables.add(table);
    }

    void countRowBytes(long change) {
        rowBytes += change;
    }

    /** {@code length} is a multiple of a cache line. */
    long allocate(int length) {
        if (next + length > end) {
            startSlab();
        }
        long page = next;
        next += length;
        allocatedBytes += length;
        Memory.zero(page, length);
        return page;
    }

    /** Zeros that nobody writes to, as long as a segment of hash slots. */
    long emptySegment() {
        if (emptySegment == 0) {
            emptySegment = allocate(HashSlots.SEGMENT_BYTES);
        }
        return emptySegment;
    }

    private void startSlab() {
        Slab slab = upcoming == null ? new Slab(slabBytes) : upcoming;
        slabs.add(slab);
        next = slab.start();
        end = slab.end();
        slabBytes = Math.min(2 * slabBytes, LARGEST_SLAB_BYTES);
        upcoming = new Slab(slabBytes);
        if (slabs.size() > 1) {
            toucher.accept(upcoming);
        }
    }

    @Override
    public void close() {
        if (upcoming != null) {
            upcoming.free();
            upcoming = null;
        }
        slabs.forEach(Slab::free);
        slabs.clear();
    }
}
