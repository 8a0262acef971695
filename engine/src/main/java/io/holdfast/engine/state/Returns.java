package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** How much of each order's SKUs has come back and been refunded, so that neither passes what was shipped. */
public final class Returns extends ReturnRows {
    private final NumberName name = new NumberName();

    Returns(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    /** Or no row, whose figures are zero. */
    public int find(int order, int sku) {
        return size() == 0 ? NONE : find(name.of(order, sku, 0));
    }

    /** Units may be refunded whose return named no order, and they then count as returned. */
    void add(int order, int sku, int returnedUnits, int refundedUnits) {
        int row = find(order, sku);
        if (row == NONE) {
            row = newRow(name.of(order, sku, 0));
        }
        refunded(row, refunded(row) + refundedUnits);
        returned(row, Math.max(returned(row) + returnedUnits, refunded(row)));
    }

    void forget(int order, int sku) {
        if (find(order, sku) != NONE) {
            freeRow(find(order, sku));
        }
    }
}
