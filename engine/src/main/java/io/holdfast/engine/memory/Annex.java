package io.holdfast.engine.memory;

import java.util.Objects;

/**
 * More fields for each row of another table, under the same row numbers. They are zero until written, and a page takes
 * memory only once it holds anything else, so a shop pays only for the fields that it uses.
 */
public final class Annex extends Table {
    private final Table owner;
    private final long blankPage;

    public Annex(Arena arena, int id, String tableName, int rowLength, Table owner) {
        super(arena, id, tableName, rowLength);
        Objects.checkIndex(rowLength * PAGE_ROWS, HashSlots.SEGMENT_BYTES);
        this.owner = owner;
        blankPage = arena.emptySegment();
        owner.attach(this);
    }

    public long toRead(int row, int length) {
        return row < rowLimit() ? address(row, length) : blankPage;
    }

    /** Whoever watches the owner hears of the change too. */
    public long toWrite(int row, int length) {
        long unused = owner.addressToChange(row);
        if (!hasMemory(row)) {
            reach(row, blankPage);
        }
        return addressToChange(row, length);
    }

    void clear(int row) {
        if (hasMemory(row)) {
            Memory.zero(addressToChange(row), rowLength());
        }
    }

    private boolean hasMemory(int row) {
        return row < rowLimit() && address(row & -PAGE_ROWS) != blankPage;
    }
}
