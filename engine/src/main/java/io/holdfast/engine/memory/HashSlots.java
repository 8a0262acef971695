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
    private int[] numbers = {};
    private int depth;

    // By segment number. An object for each would be one more cache miss on every change.
    private short[] sizes = {};
    private byte[] depths = {};
    private int segmentCount;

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
        if (segmentCount == 0) {
            numbers = new int[1];
            newSegment(0, 1, 0);
        }
        if (place(directoryIndex(hash), (long) hash << Integer.SIZE | row) >= SPLIT_AT) {
            split(hash);
        }
    }

    /** Removes an entry that is present, and moves up those that probed past it. */
    void remove(int hash, int row) {
        long segment = segment(hash);
        int hole = firstOffset(hash);
        while (rowOf(Memory.getLong(segment + hole)) != row) {
            hole = nextOffset(hole);
        }
        long slot;
        for (int at = nextOffset(hole); (slot = Memory.getLong(segment + at)) != 0; at = nextOffset(at)) {
            if (((at - firstOffset(hashOf(slot))) & OFFSET_MASK) >= ((at - hole) & OFFSET_MASK)) {
                Memory.putLong(segment + hole, slot);
                hole = at;
            }
        }
        Memory.putLong(segment + hole, 0);
        sizes[numbers[directoryIndex(hash)]]--;
    }

    /** Returns the segment's new size. */
    private int place(int directoryIndex, long slot) {
        long segment = addresses[directoryIndex];
        int at = firstOffset(hashOf(slot));
        while (Memory.getLong(segment + at) != 0) {
            at = nextOffset(at);
        }
        Memory.putLong(segment + at, slot);
        return ++sizes[numbers[directoryIndex]];
    }

    private void split(int hash) {
        int number = numbers[directoryIndex(hash)];
        long full = segment(hash);
        if (depths[number] == depth) {
            doubleDirectory();
        }
        int half = 1 << (depth - ++depths[number]);
        newSegment((directoryIndex(hash) & -(2 * half)) + half, half, depths[number]);

        int count = 0;
        for (int at = 0; at < OFFSET_MASK; at += Long.BYTES) {
            long slot = Memory.getLong(full + at);
            Memory.putLong(full + at, 0);
            // Half the slots are empty, at random, so a branch here would be mispredicted half the time.
            moving[count] = slot;
            count += -rowOf(slot) >>> (Integer.SIZE - 1);
        }
        sizes[number] = 0;
        for (int i = 0; i < count; i++) {
            place(directoryIndex(hashOf(moving[i])), moving[i]);
        }
    }

    private void doubleDirectory() {
        long[] oldAddresses = addresses;
        int[] oldNumbers = numbers;
        addresses = new long[2 * oldAddresses.length];
        numbers = new int[addresses.length];
        Arrays.setAll(addresses, i -> oldAddresses[i / 2]);
        Arrays.setAll(numbers, i -> oldNumbers[i / 2]);
        depth++;
    }

    private int directoryIndex(int hash) {
        return (int) (Integer.toUnsignedLong(hash) >>> (Integer.SIZE - depth));
    }

    private void newSegment(int firstEntry, int entries, int segmentDepth) {
        if (segmentCount == sizes.length) {
            sizes = Arrays.copyOf(sizes, 2 * segmentCount + 1);
            depths = Arrays.copyOf(depths, sizes.length);
        }
        depths[segmentCount] = (byte) segmentDepth;
        Arrays.fill(addresses, firstEntry, firstEntry + entries, arena.allocate(SEGMENT_BYTES));
        Arrays.fill(numbers, firstEntry, firstEntry + entries, segmentCount++);
    }
}
