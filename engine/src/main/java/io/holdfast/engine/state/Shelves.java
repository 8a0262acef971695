package io.holdfast.engine.state;

import io.holdfast.engine.memory.Memory;
import io.holdfast.engine.memory.PairLists;

/**
 * One SKU's stock, location by location. Reusable. Routing looks at every location for every line, so a SKU that has
 * several keeps the little that routing needs side by side, where following its rows would miss the cache at each.
 *
 * <pre>
 * | usable units (high 54 bits), location (low 10) | ...        | stock row (4) | ...
 * </pre>
 */
public final class Shelves {
    private static final int LOCATION_BITS = 10;

    private final Skus skus;
    private final Stocks stocks;
    private long address;
    private int count;

    public Shelves(State state) {
        this(state.skus(), state.stocks());
    }

    Shelves(Skus skus, Stocks stocks) {
        this.skus = skus;
        this.stocks = stocks;
    }

    /** Moves to a SKU, and returns how many shelves it has. */
    public int load(int sku) {
        count = skus.shelves(sku);
        address = count > 1 ? stocks.index().address(sku) : -skus.firstStock(sku);
        return count;
    }

    public int stock(int shelf) {
        return address < 0 ? (int) -address : Memory.getInt(rowAt(address, count, shelf));
    }

    public int location(int shelf) {
        return address < 0 ? Locations.MAIN : (int) Memory.getLong(at(address, shelf)) & ((1 << LOCATION_BITS) - 1);
    }

    /** See {@link Stocks#usable}. */
    public long usable(int shelf) {
        return address < 0 ? stocks.usable((int) -address) : Memory.getLong(at(address, shelf)) >>> LOCATION_BITS;
    }

    static void append(long list, int shelf, int stock) {
        Memory.putInt(rowAt(list, shelf + 1, shelf), stock);
    }

    static void update(long list, int shelf, int location, long usable) {
        Memory.putLong(at(list, shelf), usable << LOCATION_BITS | location);
    }

    private static long at(long list, int shelf) {
        return list + (long) shelf * Long.BYTES;
    }

    private static long rowAt(long list, int size, int shelf) {
        return list + PairLists.numbersOffset(size) + (long) shelf * Integer.BYTES;
    }
}
