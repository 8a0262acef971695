package io.holdfast.engine.rules.stock;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Supplies;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReceiveView;

/** Goods in. A SKU exists from its first receipt. */
public final class ReceiveRule extends Rule {
    private final Availability availability;
    private final Supplies supplies;

    public ReceiveRule(Decision decision) {
        super(decision);
        availability = new Availability(state);
        supplies = state.supplies();
    }

    public void decide(ReceiveView command) {
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int location = lookups.location(command.location());
        if (location == NONE || refusesSupply(command) || refusesTotal(command) || room.refusesNew()) {
            return;
        }
        int sku = declare.sku(command.sku());
        long level = Math.max(
                availability.freeOf(sku) + command.quantity() - state.skus().watermark(sku), 0);
        emit.stockReceived()
                .write(sku, location, command.quantity(), decision.notAfterNow(command.occurredAt()), level);
        if (!command.supply().isEmpty()) {
            settle(command);
        }
        reply.receipt()
                .write(Result.OK, false, state.stocks().onHand(state.stocks().find(sku, location)));
    }

    private boolean refusesSupply(ReceiveView command) {
        if (command.supply().isEmpty()) {
            return false;
        }
        int supply = lookups.supply(command.supply());
        if (supply != NONE && supplies.sku(supply) != state.skus().find(command.sku())) {
            decision.refuse(
                    Result.CONFLICT, "That promise is of \"" + state.skus().name(supplies.sku(supply)) + "\".");
            return true;
        }
        return supply == NONE;
    }

    private boolean refusesTotal(ReceiveView command) {
        boolean tooMuch =
                state.stocks().onHandOf(state.skus().find(command.sku())) + command.quantity() > Settings.MAX_UNITS;
        if (tooMuch) {
            decision.refuse(Result.INVALID, "onHand would pass " + Settings.MAX_UNITS);
        }
        return tooMuch;
    }

    private void settle(ReceiveView command) {
        int supply = supplies.find(command.supply());
        if (command.quantity() >= supplies.quantity(supply)) {
            decision.timers().cancel(Timers.Kind.SUPPLY_DUE, supply, supplies.overdueAt(supply));
        }
        emit.supplyReduced().write(command.supply(), Math.min(command.quantity(), supplies.quantity(supply)), true);
    }
}
