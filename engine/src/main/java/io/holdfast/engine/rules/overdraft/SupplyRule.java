package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.state.Supplies;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ExpectSupplyView;
import io.holdfast.protocol.wire.FailSupplyView;

/** Suppliers' promises: made, overdue, withdrawn. A receipt settles them. */
public final class SupplyRule extends Rule {
    /** Every reply to an overdrawn order walks its SKU's promises. */
    private static final int MAX_A_SKU = 100;

    private final Supplies supplies;
    private final PolicyRule policy;
    private final Tolerance tolerance;

    public SupplyRule(Decision decision) {
        super(decision);
        supplies = state.supplies();
        policy = new PolicyRule(decision);
        tolerance = new Tolerance(decision);
    }

    public void expect(ExpectSupplyView command) {
        if (retries.answers(command)) {
            return;
        }
        if (command.dueAt() < decision.nowMs()) {
            decision.refuse(Result.INVALID, "dueAt is in the past");
            return;
        }
        if (supplies.find(command.supply()) != NONE) {
            decision.refuse(
                    Result.CONFLICT, "An open promise already has this name. Use another, or withdraw that one.");
            return;
        }
        int location = lookups.location(command.location());
        if (location == NONE || refusesCount(state.skus().find(command.sku())) || room.refusesNew()) {
            return;
        }
        emit.supplyPromised()
                .write(
                        command.supply(),
                        command.supplier(),
                        declare.sku(command.sku()),
                        location,
                        command.quantity(),
                        command.dueAt());
        watch(supplies.find(command.supply()));
        reply.done().write(Result.OK, false);
    }

    public void fail(FailSupplyView command) {
        if (retries.answers(command)) {
            return;
        }
        int supply = lookups.supply(command.supply());
        if (supply == NONE || room.refusesOperator()) {
            return;
        }
        int sku = supplies.sku(supply);
        decision.timers().cancel(Timers.Kind.SUPPLY_DUE, supply, supplies.overdueAt(supply));
        emit.supplyReduced()
                .write(
                        command.supply(),
                        sku,
                        state.stocks().location(supplies.stock(supply)),
                        supplies.quantity(supply),
                        false);
        if (command.noRestockOr(false)) {
            emit.policyChanged()
                    .write(
                            sku,
                            Mode.SOFT.code(),
                            supplies.promisedUnits(sku),
                            state.skus().waitlist(sku),
                            state.skus().category(sku),
                            state.skus().substitute(sku));
            tolerance.noteNoRestock(sku);
        }
        policy.show(sku);
    }

    public void watch(int supply) {
        if (supplies.isUsed(supply) && !supplies.overdue(supply)) {
            decision.timers().set(Timers.Kind.SUPPLY_DUE, supply, supplies.overdueAt(supply));
        }
    }

    public void checkDue(int supply) {
        if (supplies.isUsed(supply) && !supplies.overdue(supply) && supplies.overdueAt(supply) <= decision.nowMs()) {
            emit.supplyOverdue().write(supplies.name(supply), supplies.sku(supply));
            declare.alert(
                    AlertKind.SUPPLY_OVERDUE, supplies.sku(supply), supplies.quantity(supply), supplies.name(supply));
        }
    }

    private boolean refusesCount(int sku) {
        int count = 0;
        for (int supply = supplies.earliest(sku); supply != NONE; supply = supplies.later(supply)) {
            count++;
        }
        if (count >= MAX_A_SKU) {
            decision.refuse(
                    Result.CAPACITY, "This SKU has " + MAX_A_SKU + " open promises. Receive or withdraw one first.");
        }
        return count >= MAX_A_SKU;
    }
}
