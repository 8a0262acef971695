package io.holdfast.engine.rules.decision;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.RowSet;
import io.holdfast.protocol.codec.Absent;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.agrona.collections.IntArrayList;

/** One page of a list: the rows that pass a test, from a cursor on, looking at no more than a budget. Reusable. */
public final class Scan {
    public static final int DEFAULT_PAGE_SIZE = 100;

    /** So that a test which few rows pass does not stall the engine. */
    private static final int BUDGET = 4096;

    private final IntArrayList found = new IntArrayList();
    private final int rowsAPage;
    private int budget;
    private int cursor;

    public Scan() {
        this(BUDGET);
    }

    /** For a test that is cheap enough to look at more rows. */
    public Scan(int rowsAPage) {
        this.rowsAPage = rowsAPage;
    }

    /** Rows in rising order. The cursor is the last row that was looked at. */
    public Scan table(Table table, int after, int limit, IntPredicate test) {
        int last = table.rowLimit() - 1;
        return rising(after, row -> row < last ? row + 1 : Table.NONE, limit, test);
    }

    /** The same, of some rows alone. */
    public Scan set(RowSet rows, int after, int limit, IntPredicate test) {
        return rising(after, rows::after, limit, test);
    }

    /** Rows from {@code first} on, until {@code next} gives none. The cursor is the next row to look at. */
    public Scan walk(int first, IntUnaryOperator next, int limit, IntPredicate test) {
        found.clear();
        int row = first;
        for (budget = rowsAPage;
                row != Table.NONE && budget > 0 && found.size() < (limit == Absent.INT ? DEFAULT_PAGE_SIZE : limit);
                budget--) {
            if (test.test(row)) {
                found.addInt(row);
            }
            row = next.applyAsInt(row);
        }
        cursor = row == Table.NONE ? Absent.INT : row;
        return this;
    }

    /** For a test that has looked at more rows than its own. */
    public void charge(int rows) {
        budget -= rows;
    }

    /** Absent after the last page. */
    public int cursor() {
        return cursor;
    }

    public int size() {
        return found.size();
    }

    public void forEach(IntConsumer action) {
        found.forEachOrderedInt(action);
    }

    private Scan rising(int after, IntUnaryOperator next, int limit, IntPredicate test) {
        walk(next.applyAsInt(after), next, limit, test);
        cursor = cursor == Absent.INT ? cursor : cursor - 1;
        return this;
    }
}
