package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.OrderEvents;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Offer;
import io.holdfast.engine.state.Blocked;
import io.holdfast.engine.state.Catchments;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.message.Result;

/** When room appears, the oldest waiting orders that fit become held. One that does not fit blocks nobody. */
public final class Waitlist extends Rule {
    private final Orders orders;
    private final Claims claims;
    private final Availability availability;
    private final Offer offer;
    private final Demand demand;
    private final OrderEvents events;

    public Waitlist(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
        orders = state.orders();
        claims = state.claims();
        availability = new Availability(state);
        offer = new Offer(state, availability);
        events = new OrderEvents(decision);
    }

    /** Has a SKU with a waitlist looked at again when the platform's pool has room, if that is what it lacks. */
    public void awaitPool(int sku) {
        if (state.skus().waiting(sku) > 0 && availability.isBoundByPool(sku)) {
            state.unsettled().blocked().awaitRoom(sku, Blocked.POOL, 0);
        }
    }

    /** Returns false if the budget ran out first. */
    boolean promote(Pass pass) {
        int sku = pass.sku;
        if (state.skus().waiting(sku) == 0 || availability.isSellingHalted(sku)) {
            return true;
        }
        int claim = pass.resume(state, true);
        long room = Math.min(room(sku), pass.allowance);
        while (claim != NONE && room >= state.unsettled().smallestWaiter(sku)) {
            if (pass.budget-- <= 0) {
                pass.next.mark(claims, claim);
                return false;
            }
            int order = state.pieces().order(claims.piece(claim));
            long units = claims.units(claim);
            claim = claims.next(claim);
            if (units <= room && orders.deadline(order) > decision.nowMs() && hold(order, pass)) {
                pass.allowance -= units;
                room = Math.min(room(sku), pass.allowance);
            } else {
                pass.skipped++;
                pass.smallestSkipped = Math.min(pass.smallestSkipped, units);
            }
        }
        if (claim == NONE) {
            state.unsettled().smallestWaiter(sku, pass.smallestSkipped);
        }
        awaitPool(sku);
        return true;
    }

    /** No waiting order can get more than this. */
    long room(int sku) {
        Catchments catchments = state.catchments();
        long real = offer.load(sku, false).general();
        if (real > 0 && catchments.unitsAt(sku, NONE, true) == state.skus().waitingUnits(sku)) {
            long wanted = 0;
            for (int location = Locations.MAIN; location < offer.free().length; location++) {
                wanted += offer.free()[location] > 0 && catchments.unitsAt(sku, location, true) > 0
                        ? offer.free()[location]
                        : 0;
            }
            real = Math.min(real, wanted);
        }
        return real + availability.overdraft(sku, 0, 0, false);
    }

    private boolean hold(int order, Pass pass) {
        demand.load(order);
        demand.fill(Demand.Footing.OWED);
        pass.budget -= demand.basket().size() + state.skus().shelves(pass.sku) / 4;
        if (demand.shortfall() == Result.LIMIT_EXCEEDED) {
            demand.awaitLimits();
        }
        if (demand.shortfall() != Result.OK || !demand.place(0)) {
            return false;
        }
        demand.reroute(order);
        events.promote(order, decision.nowMs() + state.settings().millis(Setting.PROMOTED_HOLD_SECONDS));
        demand.emitTerms(orders.name(order));
        return true;
    }
}
