package io.holdfast.engine.memory;

import java.util.Arrays;

/**
 * A multimap from 32-bit hashes to rows that never rehashes as a whole: extendible hashing. The high bits of a hash
 * choose a segment and the low bits a slot in it, with linear probing. A segment that fills splits alone.
 *
 * <p>A slot is a word: the hash above, the row below, or zero.
 */
final class HashSlots {
    /** What an entry costs at worst, just after a split. */
    static final int MAX_BYTES_PER_ENTRY = 26;

    private static final int SLOTS = 8192;
    static final int SEGMENT_BYTES = SLOTS * Long.BYTES;
    private static final int SPLIT_AT = SLOTS * 5 / 8;
    private static final int OFFSET_MASK = SEGMENT_BYTES - 1;

    private final Arena arena;
    private final long[] moving = new long[SLOTS];

    // The directory, by the top `depth` bits of a hash. Neighbouring entries share a segment that is less deep.
    private long[] addresses;
    private Segment[] segments = {};
    private int depth;

    private static final class Segment {
        final long address;
        int depth;
        int size;

        Segment(long address, int depth) {
            this.address = address;
            this.depth = depth;
        }
    }

    HashSlots(Arena arena) {
        this.arena = arena;
        // Most indexes of most stores stay empty, and those share one segment.
        addresses = new long[] {arena.emptySegment()};
    }

    /** The address of the segment that holds a hash. */
    long segment(int hash) {
        return addresses[directoryIndex(hash)];
    }

    /** Where in its segment the search for a hash starts. */
    static int firstOffset(int hash) {
        return (hash * Long.BYTES) & OFFSET_MASK;
    }

    static int nextOffset(int offset) {
        return (offset + Long.BYTES) & OFFSET_MASK;
    }

    static int hashOf(long slot) {
        return (int) (slot >>> Integer.SIZE);
    }

    static int rowOf(long slot) {
        return (int) slot;
    }

    void add(int hash, int row) {
        if (segments.length == 0) {
            segments = new Segment[] {newSegment(0)};
            addresses[0] = segments[0].address;
        }
        Segment segment = segments[directoryIndex(hash)];
        place(segment, (long) hash << Integer.SIZE | row);
        if (segment.size >= SPLIT_AT) {
            split(segment, hash);
        }
    }

    /** Removes an entry that is present, and moves up those that probed past it. */
    void remove(int hash, int row) {
        Segment segment = segments[directoryIndex(hash)];
        int hole = firstOffset(hash);
        while (rowOf(Memory.getLong(segment.address + hole)) != row) {
            hole = nextOffset(hole);
        }
        long slot;
        for (int at = nextOffset(hole); (slot = Memory.getLong(segment.address + at)) != 0; at = nextOffset(at)) {
            if (((at - firstOffset(hashOf(slot))) & OFFSET_MASK) >= ((at - hole) & OFFSET_MASK)) {
                Memory.putLong(segment.address + hole, slot);
                hole = at;
            }
        }
        Memory.putLong(segment.address + hole, 0);
        segment.size--;
    }

    private static void place(Segment segment, long slot) {
        int at = firstOffset(hashOf(slot));
        while (Memory.getLong(segment.address + at) != 0) {
            at = nextOffset(at);
        }
        Memory.putLong(segment.address + at, slot);
        segment.size++;
    }

    private void split(Segment full, int hash) {
        if (full.depth == depth) {
            doubleDirectory();
        }
        Segment upper = newSegment(++full.depth);
        int half = 1 << (depth - full.depth);
        int upperStart = (directoryIndex(hash) & -(2 * half)) + half;
        Arrays.fill(segments, upperStart, upperStart + half, upper);
        Arrays.fill(addresses, upperStart, upperStart + half, upper.address);

        int count = 0;
        for (int at = 0; at < OFFSET_MASK; at += Long.BYTES) {
            long slot = Memory.getLong(full.address + at);
            Memory.putLong(full.address + at, 0);
            // Half the slots are empty, at random, so a branch here would be mispredicted half the time.
            moving[count] = slot;
            count += -rowOf(slot) >>> (Integer.SIZE - 1);
        }
        full.size = 0;
        for (int i = 0; i < count; i++) {
            place(segments[directoryIndex(hashOf(moving[i]))], moving[i]);
        }
    }

    private void doubleDirectory() {
        Segment[] old = segments;
        segments = new Segment[2 * old.length];
        addresses = new long[segments.length];
        for (int i = 0; i < segments.length; i++) {
            segments[i] = old[i / 2];
            addresses[i] = segments[i].address;
        }
        depth++;
    }

    private int directoryIndex(int hash) {
        return (int) (Integer.toUnsignedLong(hash) >>> (Integer.SIZE - depth));
    }

    private Segment newSegment(int segmentDepth) {
        return new Segment(arena.allocate(SEGMENT_BYTES), segmentDepth);
    }
}
