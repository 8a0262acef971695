package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** Those who promise stock. */
public final class Suppliers extends SupplierRows {
    Suppliers(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    /** The share of promises kept, counting one kept and one broken for a start, so that a short record says little. */
    public int onTimePercent(int supplier) {
        return (int) (100 * (onTime(supplier) + 1L) / (onTime(supplier) + (long) late(supplier) + 2));
    }

    void record(int supplier, boolean wasOnTime) {
        if (wasOnTime) {
            onTime(supplier, onTime(supplier) + 1);
        } else {
            late(supplier, late(supplier) + 1);
        }
    }
}
