package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Keys;
import io.holdfast.engine.state.Setting;

/** Ends holds and waits that have run out, and forgets old orders and keys. Done in slices, oldest first. */
public final class Expiry extends OrderRule {
    private static final long NEVER = Timers.NEVER;

    public Expiry(Decision decision) {
        super(decision);
    }

    public long nextDueMs() {

        int held = state.deadlines().first();
        return Math.min(
                held == NONE ? NEVER : orders.time(held),
                Math.min(
                        orderDueMs(orders.firstFinished()),
                        keyDueMs(state.keys().firstLoose())));
    }

    public void slice(int rows) {
        int budget = rows;
        int order;
        while (budget > 0 && (order = state.deadlines().first()) != NONE && expireIfOverdue(order)) {
            budget -= rows(order);
        }
        forgetOrders(rows);
        forgetKeys(rows);
    }

    private void forgetOrders(int rows) {
        int count = 0;
        int budget = rows;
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

    private void forgetKeys(int rows) {
        Keys keys = state.keys();
        int count = 0;
        for (int key = keys.firstLoose();
                count < rows && keyDueMs(key) <= decision.nowMs();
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
                : forgetAtMs(orders.time(order), state.settings().getInt(Setting.ORDER_RETENTION_SECONDS));
    }

    private long keyDueMs(int key) {
        return key == NONE
                ? NEVER
                : forgetAtMs(state.keys().time(key), state.settings().getInt(Setting.KEY_RETENTION_SECONDS));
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
