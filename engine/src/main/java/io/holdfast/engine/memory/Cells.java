package io.holdfast.engine.memory;

import java.util.Arrays;

/** A number for each row of some table, at first zero. A page takes memory once it holds anything else. It is no part of a snapshot. */
public final class Cells {
    private final Arena arena;
    private long[] pages = {};

    public Cells(Arena arena) {
        this.arena = arena;
    }

    public long get(int row) {
        int page = row / Table.PAGE_ROWS;
        return page < pages.length && pages[page] != 0 ? Memory.getLong(address(row)) : 0;
    }

    public void set(int row, long value) {
        add(row, value - get(row));
    }

    public void add(int row, long change) {
        if (change == 0) {
            return;
        }
        int page = row / Table.PAGE_ROWS;
        if (page >= pages.length) {
            pages = Arrays.copyOf(pages, 2 * page + 1);
        }
        if (pages[page] == 0) {
            pages[page] = arena.allocate(Table.PAGE_ROWS * Long.BYTES);
        }
        Memory.putLong(address(row), Memory.getLong(address(row)) + change);
    }

    private long address(int row) {
        return pages[row / Table.PAGE_ROWS] + (long) (row & (Table.PAGE_ROWS - 1)) * Long.BYTES;
    }
}
