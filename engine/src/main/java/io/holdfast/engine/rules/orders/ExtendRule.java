package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ExtendView;

/** Sets a hold's deadline to now plus the given time, never earlier than it was. */
public final class ExtendRule extends OrderRule {
    public ExtendRule(Decision decision) {
        super(decision);
    }

    public void decide(ExtendView command) {
        if (retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        if (order == NONE) {
            return;
        }
        if (orders.state(order) != OrderState.HELD) {
            refuseFor(order);
        } else if (!room.refusesStep()) {
            long deadline = Math.max(orders.deadline(order), decision.secondsFromNow(command.holdSeconds()));
            emit.orderExtended().write(command.order(), deadline, command.depositOr(false));
            reply.extension().write(Result.OK, false, deadline);
        }
    }
}
