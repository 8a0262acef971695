package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;

/**
 * The units of a SKU's claims that only some locations can serve, summed by region or by the location named. Stock that
 * none of them could use then needs no walk through them, and is not fenced off for them.
 */
public final class Catchments extends CatchmentRows {
    private final Routes routes;
    private final Chain bySku;
    private final NumberName name = new NumberName();

    Catchments(Arena arena, Table chunks, TextHasher hasher, Skus skus, Routes routes) {
        super(arena, chunks, hasher);
        this.routes = routes;
        bySku = new Chain(skus, SkuRows.CATCHMENTS, this, LINKS);
    }

    /** Those that a location could serve, or with no location all: of the waitlist, or else of the watermark. */
    public long unitsAt(int sku, int location, boolean waiting) {
        long sum = 0;
        for (int row = bySku.first(sku); row != NONE; row = bySku.next(row)) {
            if (waits(row) == waiting && (location == NONE || isWithin(row, location))) {
                sum += units(row);
            }
        }
        return sum;
    }

    /** No row for a claim that any location can serve. The caller adds its units at once. */
    int findOrAdd(int sku, boolean waiting, int toRegion, int named) {
        if (toRegion == NONE && named == NONE) {
            return NONE;
        }
        Text key = name.of(sku, named == NONE ? toRegion : -named, waiting ? 1 : 0);
        int row = find(key);
        if (row == NONE) {
            row = newRow(key);
            waits(row, waiting);
            region(row, named == NONE ? toRegion : NONE);
            location(row, named);
            bySku.insert(sku, row, NONE);
        }
        return row;
    }

    void change(int sku, int row, long change) {
        if (row != NONE) {
            units(row, units(row) + change);
            if (units(row) == 0) {
                bySku.remove(sku, row);
                freeRow(row);
            }
        }
    }

    private boolean isWithin(int row, int location) {
        return location(row) == NONE ? routes.to(region(row)).serves(location) : location(row) == location;
    }
}
