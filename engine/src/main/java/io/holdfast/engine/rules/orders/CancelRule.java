package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CancelView;

/** Releases what an order still has, or some of it. Shipped units stay shipped. */
public final class CancelRule extends OrderRule {
    private final Selection selection;

    public CancelRule(Decision decision) {
        super(decision);
        selection = new Selection(decision);
    }

    public void decide(CancelView command) {
        if (!command.lines().isEmpty() && command.key().isEmpty()) {
            decision.refuse(Result.INVALID, "key is required with lines");
        } else if (retries.answers(command)) {
            return;
        } else if (command.lines().isEmpty()) {
            cancelWhole(command.order());
        } else {
            cancelUnits(command);
        }
    }

    private void cancelWhole(Text id) {
        int order = current(id);
        if (order == NONE) {
            // Remembered, so that a reserve which this cancel overtook finds it.
            if (!room.refusesStep()) {
                events.cancel(order, id);
                reply.cancellation().write(Result.OK, false, OrderState.CANCELLED, 0);
            }
        } else if (orders.state(order) == OrderState.CANCELLED || orders.has(order, OrderMark.CANCELLED)) {
            reply.cancellation().write(Result.OK, true, orders.state(order), 0);
        } else if (orders.state(order) == OrderState.SHIPPED) {
            refuseFor(order);
        } else if (!room.refusesWrite()) {
            boolean expired = orders.state(order) == OrderState.EXPIRED;
            long released = orders.isLive(order) ? openUnits(order) : 0;
            events.cancel(order, id);
            reply.cancellation().write(Result.OK, expired, orders.state(order), released);
        }
    }

    private void cancelUnits(CancelView command) {
        int order = existing(command.order());
        if (order == NONE) {
            return;
        }
        selection.begin(order);
        if (!selection.want(command.lines())) {
            return;
        }
        selection.takeUnbackedFirst();
        if (!orders.isLive(order)) {
            refuseFor(order);
        } else if (!selection.isComplete()) {
            decision.refuse(Result.TOO_MANY);
        } else if (!(selection.isEverything() ? room.refusesWrite() : room.refusesStep())) {
            events.cancelUnits(order, selection.taken());
            reply.cancellation().write(Result.OK, false, orders.state(order), selection.total());
        }
    }

    private long openUnits(int order) {
        long units = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            units += pieces.open(piece);
        }
        return units;
    }
}
