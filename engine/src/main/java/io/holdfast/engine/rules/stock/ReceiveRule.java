package io.holdfast.engine.rules.stock;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReceiveView;

/** Goods in. A SKU exists from its first receipt. */
public final class ReceiveRule extends Rule {
    public ReceiveRule(Decision decision) {
        super(decision);
    }

    public void decide(ReceiveView command) {
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int location = lookups.location(command.location());
        if (location == NONE || room.refusesNew()) {
            return;
        }
        int sku = state.skus().find(command.sku());
        if (sku == NONE) {
            sku = state.skus().size() + 1;
            emit.skuDeclared().write(sku, command.sku());
        }
        emit.stockReceived().write(sku, location, command.quantity(), decision.notAfterNow(command.occurredAt()));
        reply.receipt()
                .write(Result.OK, false, state.stocks().onHand(state.stocks().find(sku, location)));
    }
}
