package io.holdfast.engine.rules.decision;

/** Sums by row number, in the order first seen, cleared in constant time. For at most {@link #MAX_ROWS} rows. */
public final class Tally {
    public static final int MAX_ROWS = 16_384;

    private static final int SLOTS = 2 * MAX_ROWS;

    // A slot holds a position, and is in use only if that position points back at it; so nothing needs erasing.
    private final char[] positions = new char[SLOTS];
    private final char[] slots = new char[MAX_ROWS];
    private final int[] rows = new int[MAX_ROWS];
    private final long[] sums = new long[MAX_ROWS];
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
        return sums[position(row)];
    }

    public void add(int row, long amount) {
        sums[position(row)] += amount;
    }

    /** Adds as much of {@code wanted} as keeps the row's sum within {@code limit}, and returns how much that was. */
    public long addUpTo(int row, long wanted, long limit) {
        int position = position(row);
        long added = Math.min(wanted, limit - sums[position]);
        sums[position] += added;
        return added;
    }

    public void set(int row, long amount) {
        sums[position(row)] = amount;
    }

    private int position(int row) {
        for (int slot = (row * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
                ;
                slot = (slot + 1) & (SLOTS - 1)) {
            int position = positions[slot];
            if (position >= size || slots[position] != slot) {
                positions[slot] = (char) size;
                slots[size] = (char) slot;
                rows[size] = row;
                sums[size] = 0;
                return size++;
            }
            if (rows[position] == row) {
                return position;
            }
        }
    }
}
