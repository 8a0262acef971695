package io.holdfast.engine.memory;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.agrona.BitUtil;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one fixed length, numbered from 1, in pages that never move. Which row is used next follows from the rows
 * freed before, so the same events always give the same bytes.
 */
public class Table {
    /** No row. */
    public static final int NONE = 0;

    public static final int PAGE_ROWS = 1024;

    static final int CACHE_LINE = 64;
    private static final int PAGE_SHIFT = Integer.numberOfTrailingZeros(PAGE_ROWS);

    private final Arena arena;
    private final int id;
    private final String tableName;
    private final int rowLength;

    private final UnsafeBuffer window = new UnsafeBuffer();
    // For each page, where row 0 would be if the page reached back that far. Finding a row then needs no mask.
    private long[] origins = new long[1];
    private int pageCount = 1;
    // The rows that have memory. Most tables of most stores stay empty, so at first only row 0 has.
    private int capacity = 1;
    private int rowLimit = 1;
    private int rowCost;
    private Annex[] annexes = {};
    private int firstFree;
    private int size;
    private @Nullable FrozenPages frozen;
    private @Nullable IntConsumer watcher;
    // Whether there is either. Every change asks, so it is one field.
    private boolean observed;

    /** How far a table has grown, and which of its rows are free. */
    public record Extent(int rowLimit, int firstFree, int size) {}

    protected Table(Arena arena, int id, String tableName, int rowLength) {
        this(arena, id, tableName, rowLength, 0);
    }

    @SuppressWarnings("this-escape") // The arena only keeps the reference.
    Table(Arena arena, int id, String tableName, int rowLength, int indexBytesPerRow) {
        rowCost = rowLength + indexBytesPerRow;
        this.arena = arena;
        this.id = id;
        this.tableName = tableName;
        this.rowLength = rowLength;
        origins[0] = arena.allocate(BitUtil.align(rowLength, BitUtil.CACHE_LINE_LENGTH));
        arena.register(this);
    }

    public final int id() {
        return id;
    }

    public final String tableName() {
        return tableName;
    }

    public final int rowLength() {
        return rowLength;
    }

    /** The rows in use. */
    public final int size() {
        return size;
    }

    /** One more than the highest row ever used. */
    public final int rowLimit() {
        return rowLimit;
    }

    public final int pageCount() {
        return pageCount;
    }

    public final Extent extent() {
        return new Extent(rowLimit, firstFree, size);
    }

    /** Gives an empty table the shape of a saved one. The caller then fills each {@link #page}. */
    public final void restore(Extent extent) {
        rowLimit = extent.rowLimit();
        firstFree = extent.firstFree();
        arena.countRowBytes((long) (extent.size() - size) * rowCost);
        size = extent.size();
        while (capacity < rowLimit) {
            addPage(newPage());
        }
    }

    /** The rows of a page that were ever used. Valid until the next call. */
    public final UnsafeBuffer page(int number) {
        return page(number, rowLimit);
    }

    /** From now on {@code sink} gets each page as it is now, once: from {@link #thawPage}, or sooner if {@code undo} fills. */
    public final void freeze(PageSink sink, UndoSpace undo) {
        frozen = new FrozenPages(this, sink, undo);
        observed = true;
    }

    /** Forgets the pages that have not been handed over. */
    public final void thaw() {
        frozen = null;
        observed = watcher != null;
    }

    /** From now on {@code beforeChange} is told of each row that is about to change, and may read any table. Null ends that. */
    public final void watch(@Nullable IntConsumer beforeChange) {
        watcher = beforeChange;
        observed = watcher != null || frozen != null;
    }

    /** Hands over one frozen page, and returns false if none was left. */
    public final boolean thawPage() {
        if (frozen != null && !frozen.handOverNext()) {
            thaw();
        }
        return frozen != null;
    }

    public final void prefetch(int row, Prefetcher prefetcher) {
        prefetcher.add(address(row));
        prefetcher.add(address(row) + Math.min(rowLength, CACHE_LINE) - 1);
    }

    /** Subclasses pass their row length as a constant, which saves a load and a multiplication. */
    protected final long address(int row, int length) {
        return origins[row >>> PAGE_SHIFT] + (long) row * length;
    }

    protected final long addressToChange(int row, int length) {
        if (observed) {
            beforeChange(row);
        }
        return address(row, length);
    }

    /** A row of zeros. */
    protected final int allocate() {
        size++;
        arena.countRowBytes(rowCost);
        int row = firstFree;
        if (row != NONE) {
            long link = addressToChange(row) + rowLength - Integer.BYTES;
            firstFree = Memory.getInt(link);
            Memory.putInt(link, 0);
            return row;
        }
        if (rowLimit == capacity) {
            addPage(newPage());
        }
        return rowLimit++;
    }

    protected final void free(int row) {
        long address = addressToChange(row);
        Memory.zero(address, rowLength);
        for (Annex annex : annexes) {
            annex.clear(row);
        }
        Memory.putInt(address + rowLength - Integer.BYTES, firstFree);
        firstFree = row;
        size--;
        arena.countRowBytes(-rowCost);
    }

    /** Its bytes count against the capacity whether they are used or not. */
    final void attach(Annex annex) {
        annexes = Arrays.copyOf(annexes, annexes.length + 1);
        annexes[annexes.length - 1] = annex;
        rowCost += annex.rowLength();
    }

    /** Extends the table to a row, and gives that row's page memory. The pages that it passes over share a blank one. */
    final void reach(int row, long blankPage) {
        while (capacity <= row) {
            addPage(blankPage);
        }
        if (address(row & -PAGE_ROWS) == blankPage) {
            place(row >>> PAGE_SHIFT, newPage());
        }
        rowLimit = Math.max(rowLimit, row + 1);
    }

    final long address(int row) {
        return address(row, rowLength);
    }

    final long addressToChange(int row) {
        return addressToChange(row, rowLength);
    }

    final UnsafeBuffer page(int number, int limit) {
        Objects.checkIndex(number, pageCount);
        window.wrap(address(number << PAGE_SHIFT), Math.min(PAGE_ROWS, limit - (number << PAGE_SHIFT)) * rowLength);
        return window;
    }

    private void beforeChange(int row) {
        if (frozen != null) {
            frozen.beforeChange(row);
        }
        if (watcher != null) {
            watcher.accept(row);
        }
    }

    private long newPage() {
        return arena.allocate(PAGE_ROWS * rowLength);
    }

    private void place(int number, long page) {
        origins[number] = page - (long) number * PAGE_ROWS * rowLength;
    }

    private void addPage(long page) {
        pageCount = capacity >>> PAGE_SHIFT;
        if (pageCount == origins.length) {
            origins = Arrays.copyOf(origins, 2 * pageCount);
        }
        place(pageCount++, page);
        capacity = pageCount << PAGE_SHIFT;
    }
}
