package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ConfirmView;

/** Payment. A live hold always confirms; an expired one takes its stock afresh, or stays expired for good. */
public final class ConfirmRule extends OrderRule {
    private final Demand demand;

    public ConfirmRule(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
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
        if (orders.state(order) == OrderState.CANCELLED || (!paid && orders.has(order, OrderMark.CANCELLED))) {
            decision.refuse(Result.CANCELLED);
        } else if (paid) {
            reply.confirmation().write(Result.OK, true, orders.state(order), false);
        } else if (orders.state(order) == OrderState.WAITLISTED || orders.has(order, OrderMark.PAYMENT_REFUSED)) {
            refuseFor(order);
        } else if (room.refusesWrite()) {
            return;
        } else if (orders.state(order) == OrderState.EXPIRED) {
            reclaim(order, command);
        } else {
            events.confirm(order, command.order(), false);
            reply.confirmation().write(Result.OK, false, orders.state(order), false);
        }
    }

    private void reclaim(int order, ConfirmView command) {
        boolean tries = command.reclaimOr(true);
        demand.load(order);
        demand.fill(Demand.Footing.NEWCOMER);
        if (tries && demand.shortfall() == Result.OK && demand.place(pieces.count(order))) {
            demand.reroute(order);
            events.confirm(order, command.order(), true);
            demand.emitTerms(command.order());
            reply.confirmation().write(Result.OK, false, orders.state(order), true);
        } else if (tries && state.root().sellingHalted()) {
            // Such a halt, as after a restore, says nothing of the stock, so it is no ground for a refund.
            decision.refuse(Result.HALTED);
        } else if (tries
                && demand.shortfall() != Result.HALTED
                && (isOverdue(state.deadlines().first()) || isAnyFenced())) {
            // The refusal below is final, so it must not rest on stock that is only waiting to be swept or handed out.
            decision.refuse(
                    Result.UNAVAILABLE, "Much stock is being released just now. Send this confirm again in a moment.");
        } else {
            // The one refusal that changes state: the caller now refunds, so a retry must not succeed.
            emit.paymentRefused().write(command.order());
            decision.refuse(Result.EXPIRED);
        }
    }

    private boolean isAnyFenced() {
        for (int i = 0; i < demand.basket().size(); i++) {
            if (state.unsettled().contains(demand.basket().line(i).sku())) {
                return true;
            }
        }
        return state.unsettled().blocked().isAnyContested();
    }
}
