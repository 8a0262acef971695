package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.PairLists;
import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderState;

/** The facts of each SKU at each location that has had it. Every SKU has a row at the main location. */
public final class Stocks extends StockRows {
    /** What a row costs in the index of shelves, at worst. */
    static final int MAX_INDEX_BYTES_PER_ROW = 64;

    private final Skus skus;
    private final Locations locations;
    private final PairLists index;
    private final Shelves shelves;
    private final RowSet withVariance = new RowSet();

    Stocks(Arena arena, Skus skus, Locations locations) {
        super(arena);
        this.skus = skus;
        this.locations = locations;
        index = new PairLists(arena);
        shelves = new Shelves(skus, this);
    }

    /** The row of a SKU at a location, or {@link Table#NONE}. */
    public int find(int sku, int location) {
        for (int shelf = 0, count = shelves.load(sku); shelf < count; shelf++) {
            if (shelves.location(shelf) == location) {
                return shelves.stock(shelf);
            }
        }
        return NONE;
    }

    /** Asks for what {@link Shelves} will read of a SKU that has several. */
    public void prefetchShelves(int sku, Prefetcher prefetcher) {
        if (skus.shelves(sku) > 1) {
            index.prefetch(sku, skus.shelves(sku), prefetcher);
        }
    }

    /** The rows that have an open count. */
    public RowSet withVariance() {
        return withVariance;
    }

    public long onHandOf(int sku) {
        long units = 0;
        for (int stock = skus.firstStock(sku); stock != NONE; stock = nextStock(stock)) {
            units += onHand(stock);
        }
        return units;
    }

    /** {@code onHand} less the units that orders are backed by. Negative after a loss. */
    public long surplus(int stock) {
        return onHand(stock) - held(stock) - committed(stock) + watermark(stock);
    }

    /** The units that an open count did not find. */
    public long withheld(int stock) {
        return Math.max(-variance(stock), 0);
    }

    /** Units that are believed to be there, and back no order. The buffer is among them. */
    public long usable(int stock) {
        return Math.max(surplus(stock) - withheld(stock), 0);
    }

    /** A change of location fixes all its buffers. Each is worked out when needed, and stored before onHand next changes. */
    public long buffer(int stock) {
        return bufferEpoch(stock) == locations.bufferEpoch(location(stock))
                ? fixedBuffer(stock)
                : locations.bufferOf(location(stock), onHand(stock));
    }

    /** Whether a movement of this time, which may be absent, is already in the last report or booked count. */
    public boolean isInFigure(int stock, long occurredAt) {
        return occurredAt != Absent.LONG && asOf(stock) != 0 && occurredAt <= asOf(stock);
    }

    int findOrAdd(int sku, int location) {
        int stock = find(sku, location);
        return stock == NONE ? add(sku, location) : stock;
    }

    /** Adds units to the fact that a live order's state puts them under. */
    void count(int stock, OrderState live, int units) {
        if (live == OrderState.HELD) {
            held(stock, held(stock) + units);
        } else {
            committed(stock, committed(stock) + units);
        }
        changed(stock);
    }

    void changeWatermark(int stock, int units) {
        watermark(stock, watermark(stock) + units);
        changed(stock);
    }

    void changeOnHand(int stock, long change, long nowMs) {
        fixBuffer(stock, buffer(stock));
        onHand(stock, onHand(stock) + change);
        if (change > 0 && stockedAt(stock) == 0) {
            stockedAt(stock, nowMs);
        }
        changed(stock);
    }

    /** With a time of 0, closes the variance. */
    void setVariance(int stock, long units, long countTime) {
        variance(stock, units);
        countedAt(stock, countTime);
        withVariance.set(stock, countTime != 0);
        changed(stock);
    }

    void fixBuffer(int stock) {
        fixBuffer(stock, locations.bufferOf(location(stock), onHand(stock)));
    }

    PairLists index() {
        return index;
    }

    /** Once the rows have been filled from a snapshot. A SKU's rows lie in the order of their slots. */
    void rebuildIndex() {
        for (int stock = 1; stock < rowLimit(); stock++) {
            withVariance.set(stock, countedAt(stock) != 0);
            if (slot(stock) != 0) {
                addToIndex(stock);
            }
        }
    }

    private void fixBuffer(int stock, long units) {
        fixedBuffer(stock, units);
        bufferEpoch(stock, locations.bufferEpoch(location(stock)));
    }

    /** Follows any change in what a shelf has or backs. */
    void changed(int stock) {
        if (excused(stock) != 0) {
            excused(stock, Math.min(excused(stock), Math.max(-surplus(stock), 0)));
        }
        if (slot(stock) != 0) {
            Shelves.update(index.address(sku(stock)), slot(stock) - 1, location(stock), usable(stock));
        }
    }

    private int add(int sku, int location) {
        int stock = newRow();
        sku(stock, sku);
        location(stock, location);
        nextStock(stock, skus.firstStock(sku));
        olderAtLocation(stock, locations.newestStock(location));
        skus.firstStock(sku, stock);
        locations.newestStock(location, stock);
        int count = skus.shelves(sku) + 1;
        skus.shelves(sku, count);
        if (count == 2) {
            slot(nextStock(stock), 1);
            addToIndex(nextStock(stock));
        }
        if (count > 1) {
            slot(stock, count);
            addToIndex(stock);
        }
        return stock;
    }

    private void addToIndex(int stock) {
        int shelf = slot(stock) - 1;
        index.grow(sku(stock), shelf);
        Shelves.append(index.address(sku(stock)), shelf, stock);
        Shelves.update(index.address(sku(stock)), shelf, location(stock), usable(stock));
    }
}
