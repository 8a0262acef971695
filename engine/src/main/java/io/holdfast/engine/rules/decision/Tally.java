package io.holdfast.engine.rules.decision;

import java.util.Arrays;

/** Sums by row number, in the order first seen, cleared in constant time. It grows to the most rows that it has seen. */
public final class Tally {
    private static final int FIRST_CAPACITY = 16;

    // A slot holds a position, and is in use only if that position points back at it; so nothing needs erasing.
    private int[] positions = new int[2 * FIRST_CAPACITY];
    private int[] slots = new int[FIRST_CAPACITY];
    private int[] rows = new int[FIRST_CAPACITY];
    private long[] sums = new long[FIRST_CAPACITY];
    private int size;

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public int rowAt(int position) {
        return rows[position];
    }

    public long sumAt(int position) {
        return sums[position];
    }

    public long get(int row) {
        if (size == 0) {
            return 0;
        }
        int slot = slot(row);
        return isUsed(slot) ? sums[positions[slot]] : 0;
    }

    public void add(int row, long amount) {
        int position = position(row);
        sums[position] += amount;
    }

    /** Adds as much of {@code wanted} as keeps the row's sum within {@code limit}, and returns how much that was. */
    public long addUpTo(int row, long wanted, long limit) {
        int position = position(row);
        long added = Math.min(wanted, limit - sums[position]);
        sums[position] += added;
        return added;
    }

    public void set(int row, long amount) {
        int position = position(row);
        sums[position] = amount;
    }

    /** Returns the row's sum afterwards. */
    public long setIfZero(int row, long amount) {
        int position = position(row);
        sums[position] = sums[position] == 0 ? amount : sums[position];
        return sums[position];
    }

    private int position(int row) {
        if (size == rows.length) {
            grow();
        }
        int slot = slot(row);
        if (!isUsed(slot)) {
            sums[size] = 0;
            place(row, slot);
        }
        return positions[slot];
    }

    private void place(int row, int slot) {
        positions[slot] = size;
        slots[size] = slot;
        rows[size++] = row;
    }

    /** The row's slot, or the free one that it would take. */
    private int slot(int row) {
        int mask = positions.length - 1;
        int slot = (row * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        while (isUsed(slot) && rows[positions[slot]] != row) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean isUsed(int slot) {
        return positions[slot] < size && slots[positions[slot]] == slot;
    }

    private void grow() {
        int count = size;
        positions = new int[4 * count];
        slots = new int[2 * count];
        rows = Arrays.copyOf(rows, 2 * count);
        sums = Arrays.copyOf(sums, 2 * count);
        size = 0;
        while (size < count) {
            place(rows[size], slot(rows[size]));
        }
    }
}
