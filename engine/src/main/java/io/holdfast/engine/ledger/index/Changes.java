package io.holdfast.engine.ledger.index;

import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.protocol.codec.Output;
import java.util.Arrays;
import org.agrona.collections.Long2LongHashMap;

/**
 * What some postings add up to, for each place of each SKU. A place is a location, or a campaign negated. Unlike
 * {@link io.holdfast.engine.ledger.Sums} it is cleared for each block, and its size does not follow the SKUs'.
 */
public final class Changes {
    private static final int ABSENT = -1;
    private static final int FIRST_ROWS = 2048;
    private static final Fact[] OF_STOCK = Fact.OF_STOCK.toArray(Fact[]::new);
    private static final Fact[] OF_ACCOUNT = Fact.OF_ACCOUNT.toArray(Fact[]::new);
    private static final int WIDTH = 1 + OF_STOCK.length;

    private Long2LongHashMap rows = new Long2LongHashMap(ABSENT);

    // Each row is its key and then its sums.
    private long[] cells = new long[WIDTH];
    private int size;
    private int recent;

    public static int placeOf(Posting posting, Fact fact) {
        return Fact.OF_STOCK.contains(fact) ? posting.location() : -posting.campaign();
    }

    public void add(Posting posting) {
        if (posting.location() != 0) {
            add(posting, posting.location());
        }
        if (posting.campaign() != 0) {
            add(posting, -posting.campaign());
        }
    }

    public long get(int sku, int place, Fact fact) {
        int row = (int) rows.get(key(sku, place));
        return row == ABSENT ? 0 : cells[row + 1 + (place > 0 ? Fact.OF_STOCK : Fact.OF_ACCOUNT).indexOf(fact)];
    }

    /** A fact of stock, summed over all locations. */
    public long total(Fact fact) {
        int column = 1 + Fact.OF_STOCK.indexOf(fact);
        long sum = 0;
        for (int row = 0; row < size * WIDTH; row += WIDTH) {
            sum += (int) cells[row] > 0 ? cells[row + column] : 0;
        }
        return sum;
    }

    public void clear() {
        if (size > FIRST_ROWS * 16) {
            rows = new Long2LongHashMap(ABSENT);
            cells = new long[WIDTH];
        }
        rows.clear();
        size = 0;
    }

    int size() {
        return size;
    }

    int sku(int index) {
        return (int) (cells[index * WIDTH] >> Integer.SIZE);
    }

    /** Posts each sum as a balance that is brought forward. */
    void post(Postings postings) {
        for (int index = 0; index < size; index++) {
            int sku = sku(index);
            int place = (int) cells[index * WIDTH];
            postings.bringForward(sku, Math.max(place, 0), Math.max(-place, 0), fact -> get(sku, place, fact));
        }
    }

    /** Writes the SKU, the place, and the sums up to the last that is not zero. */
    void pack(int index, Output out) {
        int row = index * WIDTH;
        Packed.put(out, sku(index));
        int place = (int) cells[row];
        Packed.put(out, place);
        int last = row + WIDTH - 1;
        while (last > row && cells[last] == 0) {
            last--;
        }
        for (int cell = row + 1; cell <= last; cell++) {
            Packed.put(out, cells[cell]);
        }
    }

    /** Adds what {@link #pack} wrote, or with a sign of -1 takes it off. */
    void addPacked(Packed packed, int sign) {
        int row = row((int) packed.next(), (int) packed.next());
        for (int cell = row + 1; packed.hasMore(); cell++) {
            cells[cell] += sign * packed.next();
        }
    }

    private void add(Posting posting, int place) {
        int row = row(posting.sku(), place);
        Fact[] facts = place > 0 ? OF_STOCK : OF_ACCOUNT;
        for (int i = 0; i < facts.length; i++) {
            cells[row + 1 + i] += posting.change(facts[i]);
        }
    }

    private int row(int sku, int place) {
        long key = key(sku, place);
        if (size == 0 || cells[recent] != key) {
            recent = (int) rows.get(key);
        }
        if (recent == ABSENT) {
            recent = size++ * WIDTH;
            if (recent == cells.length) {
                cells = Arrays.copyOf(cells, 2 * recent);
            }
            Arrays.fill(cells, recent, recent + WIDTH, 0);
            cells[recent] = key;
            rows.put(key, recent);
        }
        return recent;
    }

    private static long key(int sku, int place) {
        return (long) sku << Integer.SIZE | Integer.toUnsignedLong(place);
    }
}
