package io.holdfast.engine.rules.books;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Gauges;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.message.AlertKind;

/** Alerts when holds that were never paid have kept much of a SKU's or an account's stock from other buyers. */
final class IdleLock extends Rule {
    /** Working out a rate costs about as much as looking at this many rows. */
    private static final int RATE_ROWS = 16;

    private final Gauges gauges;
    private final Sales sales;

    IdleLock(Decision decision) {
        super(decision);
        gauges = state.gauges();
        sales = new Sales(state);
    }

    /** Returns the rows that it looked at. */
    int review(int gauge) {
        boolean alerted = gauges.idleAlerted(gauge);
        if (!alerted && gauges.recentIdleOrders(gauge) < state.settings().get(Setting.IDLE_LOCK_ORDERS)) {
            return 1;
        }
        int sku = gauges.sku(gauge);
        int campaign = state.accounts().campaign(gauges.account(gauge));
        long line = state.settings().get(Setting.IDLE_LOCK_PERCENT) * Shares.WHOLE / 100;
        boolean above = sales.idleLock(sku, gauges.account(gauge)) > (alerted ? line / 2 : line);
        if (above != alerted) {
            emit.idleLockCrossed().write(sku, campaign, above);
        }
        if (above && !alerted) {
            declare.alert(
                    AlertKind.IDLE_LOCK,
                    sku,
                    gauges.recentIdleUnits(gauge),
                    state.campaigns().name(campaign));
        }
        return RATE_ROWS + state.skus().shelves(sku);
    }
}
