package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * A table as it was at one moment, while it goes on changing. Each row's old value is saved before its first change,
 * and put back into the copy of its page when that is handed over. Saving whole pages instead would make a few hundred
 * scattered commands copy tens of megabytes.
 *
 * <pre>
 * a changed page: | its last saved row (8) | a bit for each row (128) |      a saved row: | the one before (8) | row (4) | bytes |
 * </pre>
 */
final class FrozenPages {
    private static final int BITS = Long.BYTES;
    private static final int PAGE_LENGTH = BITS + Table.PAGE_ROWS / Byte.SIZE;
    private static final int ROW = Long.BYTES;
    private static final int OLD_VALUE = ROW + Integer.BYTES;
    private static final long UNCHANGED = 0;
    private static final long HANDED_OVER = -1;

    private final Table table;
    private final PageSink sink;
    private final UndoSpace undo;
    private final int rowLimit;
    private final long[] pages;
    private int next;

    FrozenPages(Table table, PageSink sink, UndoSpace undo) {
        this.table = table;
        this.sink = sink;
        this.undo = undo;
        rowLimit = table.rowLimit();
        pages = new long[table.pageCount()];
    }

    void beforeChange(int row) {
        int number = row / Table.PAGE_ROWS;
        if (row < rowLimit && pages[number] != HANDED_OVER && !save(number, row)) {
            handOver(number);
        }
    }

    /** Hands over one page, and returns false if none was left. */
    boolean handOverNext() {
        while (next < pages.length && pages[next] == HANDED_OVER) {
            next++;
        }
        if (next < pages.length) {
            handOver(next);
        }
        return next < pages.length;
    }

    /** Returns false if there is no room. */
    private boolean save(int number, int row) {
        if (pages[number] == UNCHANGED) {
            pages[number] = undo.claim(PAGE_LENGTH);
            if (pages[number] == UndoSpace.FULL) {
                return false;
            }
            Memory.zero(pages[number], PAGE_LENGTH);
        }
        long page = pages[number];
        long bits = page + BITS + row % Table.PAGE_ROWS / Byte.SIZE;
        int bit = 1 << (row % Byte.SIZE);
        if ((Memory.getUnsignedByte(bits) & bit) != 0) {
            return true;
        }
        long saved = undo.claim(OLD_VALUE + table.rowLength());
        if (saved == UndoSpace.FULL) {
            return false;
        }
        Memory.putUnsignedByte(bits, Memory.getUnsignedByte(bits) | bit);
        Memory.putLong(saved, Memory.getLong(page));
        Memory.putInt(saved + ROW, row % Table.PAGE_ROWS);
        UnsafeApi.copyMemory(table.address(row), saved + OLD_VALUE, table.rowLength());
        Memory.putLong(page, saved);
        return true;
    }

    private void handOver(int number) {
        UnsafeBuffer copy = sink.copy(table, number, table.page(number, rowLimit));
        for (long saved = pages[number] == UNCHANGED ? 0 : Memory.getLong(pages[number]);
                saved != 0;
                saved = Memory.getLong(saved)) {
            UnsafeApi.copyMemory(
                    null,
                    saved + OLD_VALUE,
                    copy.byteArray(),
                    copy.addressOffset() + (long) Memory.getInt(saved + ROW) * table.rowLength(),
                    table.rowLength());
        }
        pages[number] = HANDED_OVER;
        sink.copyIsFinal();
    }
}
