package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ConfirmView;

/** Payment. A live hold always confirms; an expired one takes its stock afresh, or stays expired for good. */
public final class ConfirmRule extends OrderRule {
    private final Tally needed = new Tally();

    public ConfirmRule(Decision decision) {
        super(decision);
    }

    public void decide(ConfirmView command) {
        if (retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        if (order == NONE) {
            return;
        }
        boolean paid = orders.has(order, OrderMark.PAID);
        boolean cancelled =
                orders.state(order) == OrderState.CANCELLED || (!paid && orders.has(order, OrderMark.CANCELLED));
        if (cancelled) {
            decision.refuse(Result.CANCELLED);
        } else if (paid) {
            reply.confirmation().write(Result.OK, true, orders.state(order), false);
        } else if (orders.has(order, OrderMark.PAYMENT_REFUSED)) {
            decision.refuse(Result.EXPIRED);
        } else if (!room.refusesWrite()) {
            pay(order, command);
        }
    }

    private void pay(int order, ConfirmView command) {
        boolean expired = orders.state(order) == OrderState.EXPIRED;
        if (!expired || (command.reclaimOr(true) && canReclaim(order))) {
            emit.orderConfirmed().write(command.order(), expired);
            reply.confirmation().write(Result.OK, false, orders.state(order), expired);
        } else if (command.reclaimOr(true) && isOverdue(state.deadlines().first())) {
            // A final refusal must not rest on holds that only wait to be swept.
            decision.postpone();
        } else {
            // The one refusal that changes state: the caller now refunds, so a retry must not succeed.
            emit.paymentRefused().write(command.order());
            decision.refuse(Result.EXPIRED);
        }
    }

    private boolean canReclaim(int order) {
        needed.clear();
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            int stock = pieces.stock(piece);
            needed.add(stock, pieces.open(piece));
            if (needed.get(stock) > (availability.isSellingHalted(pieces.sku(piece)) ? 0 : availability.free(stock))) {
                return false;
            }
        }
        return true;
    }
}
