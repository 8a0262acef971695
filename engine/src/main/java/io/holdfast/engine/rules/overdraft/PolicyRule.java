package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GetPolicyView;
import io.holdfast.protocol.wire.SetPolicyView;

/** How far a SKU may be oversold. A lower limit stops sales and harms no order. */
public final class PolicyRule extends Rule {
    private final Skus skus;

    public PolicyRule(Decision decision) {
        super(decision);
        skus = state.skus();
    }

    public void set(SetPolicyView command) {
        if (command.hasLimit() && command.hasLimitPercent()) {
            decision.refuse(Result.INVALID, "give limit or limitPercent, not both");
            return;
        }
        if (retries.answers(command) || (isNew(command) ? room.refusesNew() : room.refusesOperator())) {
            return;
        }
        int sku = declare.sku(command.sku());
        int category = command.category().isEmpty() ? skus.category(sku) : declare.category(command.category());
        long limit = command.hasLimitPercent()
                ? Math.min(state.stocks().onHandOf(sku) * command.limitPercent() / 100, Settings.MAX_UNITS)
                : command.limitOr(skus.limit(sku));
        emit.policyChanged()
                .write(
                        sku,
                        command.modeOr(skus.mode(sku).code()),
                        limit,
                        command.waitlistOr(skus.waitlist(sku)),
                        category);
        show(sku);
    }

    public void get(GetPolicyView command) {
        int sku = lookups.sku(command.sku());
        if (sku != NONE) {
            show(sku);
        }
    }

    void show(int sku) {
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
                        state.categories().name(skus.category(sku)));
    }

    private boolean isNew(SetPolicyView command) {
        return skus.find(command.sku()) == NONE;
    }
}
