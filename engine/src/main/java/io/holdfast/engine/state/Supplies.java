package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;

/** Open promises of stock, and each SKU's by due date. */
public final class Supplies extends SupplyRows {
    private final Stocks stocks;
    private final Chain bySku;

    Supplies(Arena arena, Table chunks, TextHasher hasher, Skus skus, Stocks stocks) {
        super(arena, chunks, hasher);
        this.stocks = stocks;
        bySku = new Chain(skus, SkuRows.SUPPLIES, this, LINKS);
    }

    public int earliest(int sku) {
        return bySku.first(sku);
    }

    public int later(int supply) {
        return bySku.next(supply);
    }

    public int sku(int supply) {
        return stocks.sku(stock(supply));
    }

    /** Goods that come at the very moment they are due are on time. */
    public long overdueAt(int supply) {
        return Math.min(dueAt(supply), Long.MAX_VALUE - 1) + 1;
    }

    /** What is promised and not overdue. */
    public long promisedUnits(int sku) {
        long units = 0;
        for (int supply = earliest(sku); supply != NONE; supply = later(supply)) {
            units += overdue(supply) ? 0 : quantity(supply);
        }
        return units;
    }

    void add(Text name, int stock, int supplier, int units, long due) {
        int successor = earliest(stocks.sku(stock));
        while (successor != NONE && dueAt(successor) <= due) {
            successor = later(successor);
        }
        int supply = newRow(name);
        stock(supply, stock);
        supplier(supply, supplier);
        dueAt(supply, due);
        bySku.insert(sku(supply), supply, successor);
        change(supply, units);
    }

    /** A promise that has nothing left is removed. */
    void change(int supply, int units) {
        quantity(supply, quantity(supply) + units);
        stocks.incoming(stock(supply), stocks.incoming(stock(supply)) + units);
        if (quantity(supply) == 0) {
            bySku.remove(sku(supply), supply);
            freeRow(supply);
        }
    }
}
