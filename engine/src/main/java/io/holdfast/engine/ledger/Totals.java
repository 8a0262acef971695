package io.holdfast.engine.ledger;

import java.util.Arrays;
import java.util.List;
import org.agrona.collections.Long2LongHashMap;

/** Sums of some facts, in a row for each pair of a SKU and another number. Rows count from 0, in order of first use. */
public final class Totals {
    public static final int ABSENT = -1;
    private static final int FIRST_ROWS = 64;

    private final List<Fact> facts;
    private final int firstFact;
    private final int width;
    private final Long2LongHashMap rows = new Long2LongHashMap(ABSENT);

    // Each row is its key and then its sums.
    private long[] cells;

    // By SKU, the row that it last used. Most postings find theirs here, without hashing.
    private int[] recent = new int[FIRST_ROWS];

    /** {@code facts} are neighbours in {@link Fact#ALL}. */
    public Totals(List<Fact> facts) {
        this.facts = facts;
        firstFact = Fact.ALL.indexOf(facts.get(0));
        width = facts.size() + 1;
        cells = new long[FIRST_ROWS * width];
    }

    public List<Fact> facts() {
        return facts;
    }

    public int size() {
        return rows.size();
    }

    /** Forgets the rows, and keeps their memory. */
    public void clear() {
        rows.clear();
        Arrays.fill(cells, 0);
    }

    /** The row, or {@link #ABSENT}. */
    public int find(int sku, int other) {
        return (int) rows.get(key(sku, other));
    }

    /** Makes the row, all zeros, if it is new. */
    public int row(int sku, int other) {
        long key = key(sku, other);
        if (sku >= recent.length) {
            recent = Arrays.copyOf(recent, 2 * sku);
        }
        if (cells[recent[sku] * width] != key) {
            long found = rows.get(key);
            recent[sku] = found == ABSENT ? newRow(key) : (int) found;
        }
        return recent[sku];
    }

    public int sku(int row) {
        return (int) (cells[row * width] >>> Integer.SIZE);
    }

    public int other(int row) {
        return (int) cells[row * width];
    }

    public long get(int row, Fact fact) {
        return cells[row * width + 1 + facts.indexOf(fact)];
    }

    public void add(int row, Posting posting) {
        posting.addTo(cells, row * width + 1, firstFact, width - 1);
    }

    private static long key(int sku, int other) {
        return (long) sku << Integer.SIZE | other;
    }

    private int newRow(long key) {
        int row = rows.size();
        if (row * width == cells.length) {
            cells = Arrays.copyOf(cells, 2 * cells.length);
        }
        cells[row * width] = key;
        rows.put(key, row);
        return row;
    }
}
