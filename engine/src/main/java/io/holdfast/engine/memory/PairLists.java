package io.holdfast.engine.memory;

import java.util.Arrays;
import org.agrona.BitUtil;
import org.agrona.UnsafeApi;

/**
 * A short list of pairs for each owner, in one block: first all their words, so that reading those alone is sequential,
 * and then their numbers. For indexes: it is no part of a snapshot.
 */
public final class PairLists {
    public static final int PAIR_BYTES = Long.BYTES + Integer.BYTES;

    private static final int FIRST_PAIRS = 4;
    private static final int OWNERS_A_PAGE = 4096;

    private final Arena arena;
    private long[][] blocks = {};

    // By the logarithm of their size, the blocks that lists have outgrown. Each holds the address of the next.
    private final long[] spare = new long[Integer.SIZE];

    public PairLists(Arena arena) {
        this.arena = arena;
    }

    /** From a list's address to its first number. */
    public static long numbersOffset(int size) {
        return (long) Long.BYTES * Math.max(Integer.highestOneBit(2 * size - 1), FIRST_PAIRS);
    }

    /** Where an owner's first word lies, until its list next grows. */
    public long address(int owner) {
        return blocks[owner / OWNERS_A_PAGE][owner % OWNERS_A_PAGE];
    }

    public void prefetch(int owner, int size, Prefetcher prefetcher) {
        for (int offset = 0; offset < size * Long.BYTES; offset += Table.CACHE_LINE) {
            prefetcher.add(address(owner) + offset);
        }
    }

    /** Makes room for one more pair in a list that has {@code size}. */
    public void grow(int owner, int size) {
        if (size == 0) {
            place(owner, take(FIRST_PAIRS));
        } else if (size >= FIRST_PAIRS && Integer.bitCount(size) == 1) {
            long old = address(owner);
            place(owner, take(2 * size));
            UnsafeApi.copyMemory(old, address(owner), (long) size * Long.BYTES);
            UnsafeApi.copyMemory(
                    old + numbersOffset(size), address(owner) + numbersOffset(size + 1), (long) size * Integer.BYTES);
            Memory.putLong(old, spare[Integer.numberOfTrailingZeros(size)]);
            spare[Integer.numberOfTrailingZeros(size)] = old;
        }
    }

    private long take(int pairs) {
        long block = spare[Integer.numberOfTrailingZeros(pairs)];
        if (block == 0) {
            return arena.allocate(BitUtil.align(pairs * PAIR_BYTES, Table.CACHE_LINE));
        }
        spare[Integer.numberOfTrailingZeros(pairs)] = Memory.getLong(block);
        return block;
    }

    private void place(int owner, long block) {
        while (owner / OWNERS_A_PAGE >= blocks.length) {
            blocks = Arrays.copyOf(blocks, blocks.length + 1);
            blocks[blocks.length - 1] = new long[OWNERS_A_PAGE];
        }
        blocks[owner / OWNERS_A_PAGE][owner % OWNERS_A_PAGE] = block;
    }
}
