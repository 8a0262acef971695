package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.state.Keys;

/** The work that time brings: expiring holds, and forgetting old orders and keys. Done in slices, oldest first. */
public final class Sweep extends OrderRule {
    public static final long NEVER = Long.MAX_VALUE;

    /** Rows in one slice: a few hundred microseconds of work. */
    private static final int BUDGET = 2048;

    public Sweep(Decision decision) {
        super(decision);
    }

    public long nextDueMs() {
        if (decision.vitals().diskFull()) {
            return NEVER;
        }
        int held = state.deadlines().first();
        return Math.min(
                held == NONE ? NEVER : orders.time(held),
                Math.min(
                        orderDueMs(orders.firstFinished()),
                        keyDueMs(state.keys().firstLoose())));
    }

    public void slice() {
        int budget = BUDGET;
        int order;
        while (budget > 0 && (order = state.deadlines().first()) != NONE && expireIfOverdue(order)) {
            budget -= rows(order);
        }
        forgetOrders();
        forgetKeys();
    }

    private void forgetOrders() {
        int count = 0;
        int budget = BUDGET;
        for (int order = orders.firstFinished();
                budget > 0 && orderDueMs(order) <= decision.nowMs();
                order = orders.nextFinished(order)) {
            budget -= rows(order);
            count++;
        }
        if (count > 0) {
            emit.ordersForgotten().write(count);
        }
    }

    private void forgetKeys() {
        Keys keys = state.keys();
        int count = 0;
        for (int key = keys.firstLoose();
                count < BUDGET && keyDueMs(key) <= decision.nowMs();
                key = keys.nextLoose(key)) {
            count++;
        }
        if (count > 0) {
            emit.keysForgotten().write(count);
        }
    }

    private long orderDueMs(int order) {
        return order == NONE
                ? NEVER
                : forgetAtMs(orders.time(order), state.root().orderRetentionSeconds());
    }

    private long keyDueMs(int key) {
        return key == NONE
                ? NEVER
                : forgetAtMs(state.keys().time(key), state.root().keyRetentionSeconds());
    }

    /** Rounded up to a whole second, so that yesterday's traffic costs a quiet server one sync a second at most. */
    private static long forgetAtMs(long sinceMs, int retentionSeconds) {
        return ((sinceMs + 999) / 1000 + retentionSeconds) * 1000;
    }

    private int rows(int order) {
        int rows = 1;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            rows++;
        }
        return rows;
    }
}
