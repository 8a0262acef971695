package io.holdfast.engine.rules;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Keys;
import io.holdfast.engine.state.Movements;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Transfers;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Frees the memory of what has been kept for long enough. Done in slices, oldest first. */
final class Forgetting extends Rule {
    /** Rows in the order that they age: where they start, what follows one, since when it ages, and the rows that go with it. */
    private record Aging(
            Setting retention,
            IntSupplier first,
            IntUnaryOperator next,
            IntToLongFunction sinceMs,
            IntUnaryOperator rows,
            IntConsumer forget) {}

    private final Aging[] all;

    Forgetting(Decision decision) {
        super(decision);
        Orders orders = state.orders();
        Keys keys = state.keys();
        Movements movements = state.movements();
        Transfers transfers = state.transfers();
        all = new Aging[] {
            new Aging(
                    Setting.ORDER_RETENTION_SECONDS,
                    orders::firstFinished,
                    orders::nextFinished,
                    orders::time,
                    order -> 1 + state.pieces().count(order),
                    emit.ordersForgotten()::write),
            new Aging(
                    Setting.KEY_RETENTION_SECONDS,
                    keys::firstLoose,
                    keys::nextLoose,
                    keys::time,
                    key -> 1,
                    emit.keysForgotten()::write),
            new Aging(
                    Setting.MOVEMENT_RETENTION_SECONDS,
                    movements::oldest,
                    movements::newer,
                    movements::bookedAt,
                    movement -> 1,
                    emit.movementsForgotten()::write),
            new Aging(
                    Setting.KEY_RETENTION_SECONDS,
                    transfers::firstEnded,
                    transfers::nextEnded,
                    transfers::time,
                    transfer -> 1,
                    emit.transfersForgotten()::write)
        };
    }

    long nextDueMs() {
        long dueMs = state.counters().firstDead() == NONE ? Timers.NEVER : decision.nowMs();
        for (Aging aging : all) {
            dueMs = Math.min(dueMs, dueMs(aging, aging.first().getAsInt()));
        }
        return dueMs;
    }

    void slice(int rows) {
        for (Aging aging : all) {
            int count = 0;
            for (int row = aging.first().getAsInt(), budget = rows;
                    budget > 0 && dueMs(aging, row) <= decision.nowMs();
                    row = aging.next().applyAsInt(row)) {
                budget -= aging.rows().applyAsInt(row);
                count++;
            }
            if (count > 0) {
                aging.forget().accept(count);
            }
        }
        forgetCounters(rows);
    }

    private void forgetCounters(int rows) {
        int count = 0;
        for (int counter = state.counters().firstDead();
                counter != NONE && count < rows;
                counter = state.counters().next(counter)) {
            count++;
        }
        if (count > 0) {
            emit.countersForgotten().write(count);
        }
    }

    /** Rounded up to a whole second, so that yesterday's traffic costs a quiet server one sync a second at most. */
    private long dueMs(Aging aging, int row) {
        return row == NONE
                ? Timers.NEVER
                : ((aging.sinceMs().applyAsLong(row) + 999) / 1000
                                + state.settings().get(aging.retention()))
                        * 1000;
    }
}
