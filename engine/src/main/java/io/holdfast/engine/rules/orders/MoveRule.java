package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.routing.Relocation;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.MoveOrderView;

/** Moves an order's unshipped units to another location that has them free. */
public final class MoveRule extends OrderRule {
    private final Relocation relocation;

    public MoveRule(Decision decision) {
        super(decision);
        relocation = new Relocation(decision);
    }

    public void decide(MoveOrderView command) {
        if (decision.refusesSame(command.from(), command.to(), "location") || retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        int from = order == NONE ? NONE : lookups.location(command.from());
        int to = from == NONE ? NONE : lookups.location(command.to());
        if (to == NONE) {
            return;
        }
        boolean hasUnits = orders.isLive(order) && relocation.gather(order, from) > 0;
        int lacking = hasUnits ? relocation.firstShort(to, false) : NONE;
        if (!orders.isLive(order)) {
            refuseFor(order);
        } else if (!hasUnits) {
            decision.refuse(Result.TOO_MANY, "The order has no unshipped units at \"" + command.from() + "\".");
        } else if (lacking != NONE) {
            decision.refuse(
                    Result.OUT_OF_STOCK,
                    "\"" + command.to() + "\" has too few free units of \""
                            + state.skus().name(lacking) + "\".");
        } else if (!relocation.hasRoom(order)) {
            refusePieces();
        } else if (!room.refusesStep()) {
            relocation.moveGathered(to);
            replyReservation(order, false);
        }
    }
}
