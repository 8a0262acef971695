package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.OrderEvents;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.overdraft.Standing;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReservationWriter;

/** What the rules about orders share: finding one as it is now, and describing it. */
public abstract class OrderRule extends Rule {

    protected final Orders orders;
    protected final Pieces pieces;
    protected final Stocks stocks;
    protected final Availability availability;
    protected final Standing standing;
    protected final OrderEvents events;

    protected OrderRule(Decision decision) {
        super(decision);
        orders = state.orders();
        pieces = state.pieces();
        stocks = state.stocks();
        availability = new Availability(state);
        standing = new Standing(state);
        events = new OrderEvents(decision);
    }

    /** The order with this id, or no row. One that is overdue expires first, so nothing depends on the sweep. */
    protected final int current(Text id) {
        int order = orders.find(id);
        if (order != NONE) {
            expireIfOverdue(order);
        }
        return order;
    }

    /** Like {@link #current}, but refuses the command if there is no such order. */
    protected final int existing(Text id) {
        int order = current(id);
        if (order == NONE) {
            decision.refuse(Result.UNKNOWN_ORDER);
        }
        return order;
    }

    final boolean isOverdue(int order) {
        return order != NONE && orders.hasDeadline(order) && orders.time(order) <= decision.nowMs();
    }

    protected final boolean expireIfOverdue(int order) {
        boolean overdue = isOverdue(order);
        if (overdue) {
            events.expire(order, false);
        }
        return overdue;
    }

    /** Refuses a command that the order's state forbids, with that state's name. */
    final void refuseFor(int order) {
        decision.refuse(
                switch (orders.state(order)) {
                    case WAITLISTED -> Result.WAITLISTED;
                    case HELD -> Result.NOT_PAID;
                    case CONFIRMED -> Result.CONFIRMED;
                    case SHIPPED -> Result.SHIPPED;
                    case CANCELLED -> Result.CANCELLED;
                    case EXPIRED -> Result.EXPIRED;
                });
    }

    protected final void refusePieces() {
        decision.refuse(
                Result.CAPACITY,
                "The order would be in more than " + Pieces.MAX_AN_ORDER + " parts. Divide it into smaller ones.");
    }

    /** Whether the next piece is more of the same line at the same location, which callers see as one. */
    protected final boolean continues(int piece) {
        int next = pieces.next(piece);
        return next != NONE && pieces.line(next) == pieces.line(piece) && pieces.stock(next) == pieces.stock(piece);
    }

    protected final Text skuName(int piece) {
        return state.skus().name(pieces.sku(piece));
    }

    protected final Text locationName(int piece) {
        return state.locations().name(pieces.location(piece));
    }

    /** For the order whose standing is loaded. */
    final ReservationWriter beginReservation(OrderState now, long deadline, boolean duplicate) {
        ReservationWriter out = reply.reservation();
        out.begin(
                now == OrderState.WAITLISTED ? Result.WAITLISTED : Result.OK,
                duplicate,
                now,
                deadline,
                standing.risk(),
                standing.place(),
                standing.outlook(),
                standing.expectedAt(),
                standing.restockPercent());
        return out;
    }

    final void replyReservation(int order, boolean duplicate) {
        standing.load(order);
        ReservationWriter out = beginReservation(orders.state(order), orders.deadline(order), duplicate);
        int units = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            units += pieces.open(piece) + pieces.shipped(piece);
            if (!continues(piece)) {
                out.add(pieces.line(piece), skuName(piece), locationName(piece), units);
                units = 0;
            }
        }
        out.end();
    }
}
