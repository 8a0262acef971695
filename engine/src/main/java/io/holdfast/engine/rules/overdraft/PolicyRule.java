package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GetPolicyView;
import io.holdfast.protocol.wire.SetPolicyView;

/** How far a SKU may be oversold. A lower limit stops sales and harms no order. */
public final class PolicyRule extends Rule {
    private final Skus skus;
    private final Tolerance tolerance;

    public PolicyRule(Decision decision) {
        super(decision);
        skus = state.skus();
        tolerance = new Tolerance(decision);
    }

    public void set(SetPolicyView command) {
        if (command.hasLimit() && command.hasLimitPercent()) {
            decision.refuse(Result.INVALID, "give limit or limitPercent, not both");
            return;
        }
        boolean namesOther = !command.substitute().isEmpty()
                && !command.substitute().toString().equals(command.sku().toString());
        if (retries.answers(command)
                || (namesOther && lookups.sku(command.substitute()) == NONE)
                || (isNew(command) ? room.refusesNew() : room.refusesOperator())) {
            return;
        }
        int sku = declare.sku(command.sku());
        int category = command.category().isEmpty() ? skus.category(sku) : declare.category(command.category());
        long limit = command.hasLimitPercent()
                ? Math.min(state.stocks().onHandOf(sku) * command.limitPercent() / 100, Settings.MAX_UNITS)
                : command.limitOr(skus.limit(sku));
        int substitute = command.substitute().isEmpty()
                ? skus.substitute(sku)
                : namesOther ? skus.find(command.substitute()) : NONE;
        long oldLimit = tolerance.limit(sku);
        emit.policyChanged()
                .write(
                        sku,
                        command.modeOr(skus.mode(sku).code()),
                        limit,
                        command.waitlistOr(skus.waitlist(sku)),
                        category,
                        substitute);
        tolerance.keepTolerating(sku, oldLimit);
        show(sku);
    }

    public void get(GetPolicyView command) {
        int sku = lookups.sku(command.sku());
        if (sku != NONE) {
            show(sku);
        }
    }

    void show(int sku) {
        // The table lends out one name at a time.
        Text substitute = skus.substitute(sku) == NONE
                ? Text.ABSENT
                : Text.of(skus.name(skus.substitute(sku)).toString());
        reply.policy()
                .write(
                        Result.OK,
                        false,
                        skus.name(sku),
                        skus.mode(sku),
                        skus.limit(sku),
                        skus.waitlist(sku),
                        skus.waiting(sku),
                        skus.waitingUnits(sku),
                        state.categories().name(skus.category(sku)),
                        substitute);
    }

    private boolean isNew(SetPolicyView command) {
        return skus.find(command.sku()) == NONE;
    }
}
