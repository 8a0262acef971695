package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ApproveView;

/** An operator accepts the risk of an order that is pending confirmation. */
public final class ApproveRule extends OrderRule {
    public ApproveRule(Decision decision) {
        super(decision);
    }

    public void decide(ApproveView command) {
        if (retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        if (order == NONE) {
            return;
        }
        if (!orders.isLive(order)) {
            refuseFor(order);
        } else if (orders.has(order, OrderMark.APPROVED)) {
            reply.done().write(Result.OK, true);
        } else if (!room.refusesOperator()) {
            emit.orderApproved().write(command.order());
            reply.done().write(Result.OK, false);
        }
    }
}
