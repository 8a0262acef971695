package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;

/** When room appears, the oldest waiting orders that fit become held. One that does not fit blocks nobody. */
final class Waitlist extends Rule {
    private final Orders orders;
    private final Claims claims;
    private final Availability availability;
    private final Demand demand;

    Waitlist(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
        orders = state.orders();
        claims = state.claims();
        availability = new Availability(state);
    }

    /** Returns false if the budget ran out first. */
    boolean promote(Pass pass) {
        int sku = pass.sku;
        int claim = availability.isSellingHalted(sku) ? NONE : pass.resume(state, pass.nextWaiter, true);
        long room;
        while (claim != NONE && (room = room(sku)) >= state.skus().smallestWaiting(sku)) {
            if (pass.budget-- <= 0) {
                pass.nextWaiter = claim;
                return false;
            }
            int order = state.pieces().order(claims.piece(claim));
            boolean mayFit = claims.units(claim) <= room && orders.deadline(order) > decision.nowMs();
            claim = claims.next(claim);
            if (!mayFit || !hold(order, pass)) {
                pass.skipped++;
            }
        }
        return true;
    }

    private long room(int sku) {
        return availability.unclaimed(sku) + Math.min(availability.headroom(sku), availability.platformHeadroom());
    }

    private boolean hold(int order, Pass pass) {
        demand.load(order);
        demand.fill(Demand.Footing.OWED);
        pass.budget -= demand.size();
        if (demand.shortfall() == Result.LIMIT_EXCEEDED) {
            decision.timers().set(Timers.Kind.LIMIT_PERIOD_END, pass.sku, demand.limitPeriodEndMs());
        } else if (demand.shortfall() == Result.OK) {
            Text id = orders.name(order);
            emit.orderPromoted().write(id, decision.nowMs() + state.settings().millis(Setting.PROMOTED_HOLD_SECONDS));
            demand.emitTerms(id);
        }
        return demand.shortfall() == Result.OK;
    }
}
