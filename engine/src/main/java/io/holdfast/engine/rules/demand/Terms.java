package io.holdfast.engine.rules.demand;

import io.holdfast.engine.event.LimitsChargedWriter;
import io.holdfast.engine.event.OrderReroutedWriter;
import io.holdfast.engine.event.UnitsOverdrawnWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Risk;

/** The events that go with an order taking what it was granted. */
final class Terms extends Rule {
    private static final int MAX_CHARGES_AN_EVENT = 60_000;

    private final Basket basket;
    private final Takes takes;
    private final Allowance allowance;
    private final Availability availability;
    private final Tolerance tolerance;
    private final Tally drawn = new Tally();

    Terms(Decision decision, Basket basket, Takes takes, Allowance allowance) {
        super(decision);
        this.basket = basket;
        this.takes = takes;
        this.allowance = allowance;
        availability = new Availability(state);
        tolerance = new Tolerance(decision);
    }

    /** A forced order may take more than its campaign has, which is lent the difference until units come back. */
    void lendQuota() {
        drawn.clear();
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            int account = line.campaign == NONE ? NONE : state.accounts().find(line.campaign, line.sku);
            long lacking = line.granted + drawn.get(account) - state.accounts().available(account);
            if (line.campaign != NONE && line.granted > 0) {
                if (lacking > 0) {
                    emit.quotaChanged().write(line.campaign, line.sku, lacking, true);
                }
                drawn.add(state.accounts().find(line.campaign, line.sku), line.granted);
                // It may have taken what another campaign had set aside.
                state.unsettled().review(line.sku);
            }
        }
    }

    void overdraft(Text order) {
        UnitsOverdrawnWriter event = emit.unitsOverdrawn();
        event.begin();
        for (int i = 0; i < takes.size(); i++) {
            Take take = takes.get(i);
            Want line = basket.line(take.line);
            if (take.unbacked > 0) {
                Risk risk = availability.riskAt(line.sku, state.skus().watermark(line.sku) + line.need.overdrawn());
                event.add(take.piece, line.sku, take.location, take.unbacked, risk.code());
            }
        }
        event.end(order);
    }

    /** Follows a forced order's overdraft, which may lie at a location that has stock and only does not serve the region. */
    void forcedOverdraft() {
        for (int i = 0; i < takes.size(); i++) {
            int sku = basket.line(takes.get(i).line).sku;
            if (takes.get(i).unbacked > 0) {
                tolerance.tolerateMore(sku, takes.get(i).unbacked);
                state.unsettled().touch(sku);
            }
        }
    }

    void charges(Text order) {
        LimitsChargedWriter event = emit.limitsCharged();
        event.begin();
        for (int i = 0, count = 0; i < takes.size(); i++) {
            Take take = takes.get(i);
            allowance.match(basket.line(take.line).sku, basket.line(take.line).campaign);
            for (int j = 0; take.units > 0 && j < allowance.matched(); j++) {
                if (basket.buyer != 0 || !state.limits().perBuyer(allowance.limit(j))) {
                    event.add(take.piece, allowance.limit(j));
                }
                if (++count % MAX_CHARGES_AN_EVENT == 0) {
                    event.end(order);
                    event.begin();
                }
            }
        }
        event.end(order);
    }

    /** Gives an order that holds nothing the pieces that it is about to take, unless it has just those. */
    void reroute(int order) {
        Pieces pieces = state.pieces();
        boolean same = takes.size() == basket.size();
        for (int i = 0; same && i < takes.size(); i++) {
            same = takes.get(i).location == basket.line(i).restingPlace;
        }
        if (same) {
            return;
        }
        OrderReroutedWriter event = emit.orderRerouted();
        event.begin();
        int piece = state.orders().firstPiece(order);
        for (int line = 0, next = 0, position = 0; piece != NONE; line++, piece = pieces.next(piece)) {
            if (pieces.shipped(piece) > 0) {
                event.add(line, pieces.location(piece), 0, pieces.shipped(piece));
                position++;
            }
            for (; next < takes.size() && takes.get(next).line == line; next++) {
                Take take = takes.get(next);
                if (take.units > 0 || pieces.shipped(piece) == 0) {
                    event.add(line, take.location, take.units, 0);
                    take.placeAt(position++);
                }
            }
        }
        event.end(state.orders().name(order));
    }
}
