package io.holdfast.engine.state;

import io.holdfast.engine.memory.Memory;
import io.holdfast.engine.memory.PairLists;

/**
 * One SKU's stock, location by location. Reusable. Routing looks at every location for every line, so a SKU that has
 * several keeps the little that routing needs side by side, where following its rows would miss the cache at each.
 *
 * <pre>
 * | usable units (8) | stock row (4) | location (4) | ...
 * </pre>
 */
public final class Shelves {
    private static final int STOCK = Long.BYTES;
    private static final int LOCATION = STOCK + Integer.BYTES;

    private final Skus skus;
    private final Stocks stocks;
    private long address;

    public Shelves(State state) {
        this(state.skus(), state.stocks());
    }

    Shelves(Skus skus, Stocks stocks) {
        this.skus = skus;
        this.stocks = stocks;
    }

    /** Moves to a SKU, and returns how many shelves it has. */
    public int load(int sku) {
        int count = skus.shelves(sku);
        address = count > 1 ? stocks.index().address(sku) : -skus.firstStock(sku);
        return count;
    }

    public int stock(int shelf) {
        return address < 0 ? (int) -address : Memory.getInt(at(address, shelf) + STOCK);
    }

    public int location(int shelf) {
        return address < 0 ? Locations.MAIN : Memory.getInt(at(address, shelf) + LOCATION);
    }

    /** See {@link Stocks#usable}. */
    public long usable(int shelf) {
        return address < 0 ? stocks.usable((int) -address) : Memory.getLong(at(address, shelf));
    }

    static void describe(long list, int shelf, int stock, int location) {
        Memory.putInt(at(list, shelf) + STOCK, stock);
        Memory.putInt(at(list, shelf) + LOCATION, location);
    }

    static void update(long list, int shelf, long usable) {
        Memory.putLong(at(list, shelf), usable);
    }

    private static long at(long list, int shelf) {
        return list + (long) shelf * PairLists.PAIR_BYTES;
    }
}
