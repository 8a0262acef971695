package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;

/** The facts of each SKU at each location that has had it. Every SKU has a row at the main location. */
public final class Stocks extends StockRows {
    private final Skus skus;

    Stocks(Arena arena, Skus skus) {
        super(arena);
        this.skus = skus;
    }

    /** The row of a SKU at a location, or {@link Table#NONE}. */
    public int find(int sku, int location) {
        int stock = skus.firstStock(sku);
        while (stock != NONE && location(stock) != location) {
            stock = nextStock(stock);
        }
        return stock;
    }

    public long onHandOf(int sku) {
        long units = 0;
        for (int stock = skus.firstStock(sku); stock != NONE; stock = nextStock(stock)) {
            units += onHand(stock);
        }
        return units;
    }

    int findOrAdd(int sku, int location) {
        int stock = find(sku, location);
        if (stock == NONE) {
            stock = newRow();
            sku(stock, sku);
            location(stock, location);
            nextStock(stock, skus.firstStock(sku));
            skus.firstStock(sku, stock);
        }
        return stock;
    }
}
