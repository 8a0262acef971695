package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Absent;

/** What orders with a region earn, for routing them again. It has a table of its own, since most orders give none. */
public final class Margins extends MarginRows {
    /** Far beyond any transfer cost, and small enough for sums and percentages to fit. */
    private static final long MAX_A_LINE = 1_000_000_000_000L;

    private final NumberName name = new NumberName();

    Margins(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    /** Adds a line to an order's margin. Either may be absent. */
    public static long plus(long total, long perUnit, int units) {
        if (perUnit == Absent.LONG) {
            return total;
        }
        long bound = MAX_A_LINE / Math.max(units, 1);
        return (total == Absent.LONG ? 0 : total) + Math.max(-bound, Math.min(perUnit, bound)) * units;
    }

    /** Or absent. */
    public long of(int order) {
        int row = rowOf(order);
        return row == NONE ? Absent.LONG : amount(row);
    }

    /** An absent margin removes it. */
    void set(int order, long margin) {
        int row = rowOf(order);
        if (margin != Absent.LONG) {
            amount(row == NONE ? newRow(name.of(order, 0, 0)) : row, margin);
        } else if (row != NONE) {
            freeRow(row);
        }
    }

    private int rowOf(int order) {
        return size() == 0 ? NONE : find(name.of(order, 0, 0));
    }
}
