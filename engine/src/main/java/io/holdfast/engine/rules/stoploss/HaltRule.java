package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.HaltWatcher.Change;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.HaltView;
import io.holdfast.protocol.wire.ResumeView;

/** An operator's halt of one SKU or of the whole store. Each is lifted only by its own resume. */
public final class HaltRule extends Rule {
    public HaltRule(Decision decision) {
        super(decision);
    }

    public void halt(HaltView command) {
        change(command, command.sku(), true, command.shippingOr(false));
    }

    public void resume(ResumeView command) {
        change(command, command.sku(), false, false);
    }

    private void change(CommandView command, Text name, boolean halted, boolean shipping) {
        if (retries.answers(command)) {
            return;
        }
        int sku = name.isEmpty() ? NONE : lookups.sku(name);
        if ((sku == NONE && !name.isEmpty()) || room.refusesOperator()) {
            return;
        }
        boolean shippingWasHalted =
                sku == NONE ? state.root().shippingHalted() : state.skus().shippingHalted(sku);
        boolean haltsShipping = halted && (shipping || shippingWasHalted);
        emit.haltChanged().write(sku, halted, haltsShipping);
        Change change = haltsShipping ? Change.HALTED_WITH_SHIPPING : halted ? Change.HALTED : Change.RESUMED;
        decision.vitals().halts().changed(change, sku);
        reply.done().write(Result.OK, false);
    }
}
