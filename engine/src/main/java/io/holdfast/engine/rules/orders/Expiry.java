package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Timers;

/** Ends holds and waits that have run out. Done in slices, oldest first. */
public final class Expiry extends OrderRule {
    public Expiry(Decision decision) {
        super(decision);
    }

    public long nextDueMs() {
        int held = state.deadlines().first();
        return held == NONE ? Timers.NEVER : orders.time(held);
    }

    public void slice(int rows) {
        int budget = rows;
        int order;
        while (budget > 0 && (order = state.deadlines().first()) != NONE && expireIfOverdue(order)) {
            budget -= 1 + pieces.count(order);
        }
    }
}
