package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.Stocks;
import io.holdfast.engine.state.Supplies;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.AdjustView;
import io.holdfast.protocol.wire.ReceiveView;

/** Goods in, and corrections. A SKU exists from the first that raises its stock. */
public final class GoodsRule extends Rule {
    private final Stocks stocks;
    private final Supplies supplies;
    private final Shelving shelving;

    public GoodsRule(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        stocks = state.stocks();
        supplies = state.supplies();
    }

    public void receive(ReceiveView command) {
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int location = lookups.location(command.location());
        int known = state.skus().find(command.sku());
        if (location == NONE
                || refusesSupply(command)
                || shelving.refusesTotal(known, command.quantity())
                || room.refusesNew()) {
            return;
        }
        int sku = declare.sku(command.sku());
        long occurredAt = decision.notAfterNow(command.occurredAt());
        int change = shelving.change(stocks.find(sku, location), command.quantity(), occurredAt);
        emit.stockReceived().write(sku, location, command.quantity(), change, occurredAt, command.supply());
        if (!command.supply().isEmpty()) {
            settle(command);
        }
        shelving.restock(sku, change);
        reply.receipt().write(Result.OK, false, stocks.onHand(shelving.after(sku, location)));
    }

    public void adjust(AdjustView command) {
        if (command.delta() == 0) {
            decision.refuse(Result.INVALID, "delta must not be 0");
            return;
        }
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int known = command.delta() > 0 ? state.skus().find(command.sku()) : lookups.sku(command.sku());
        int location = known == NONE && command.delta() < 0 ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        int stock = stocks.find(known, location);
        long onHand = stocks.onHand(stock);
        long occurredAt = decision.notAfterNow(command.occurredAt());
        if (command.expectedOr(onHand) != onHand) {
            decision.refuse(
                    Result.CONFLICT,
                    "onHand is " + onHand + ", not the " + command.expected() + " that was expected. Look again.");
        } else if (onHand + command.delta() < 0 && !stocks.isInFigure(stock, occurredAt)) {
            decision.refuse(Result.TOO_MANY, "Only " + onHand + " units are on hand.");
        } else if (!shelving.refusesTotal(known, command.delta()) && !shelving.refusesRoom(stock)) {
            int change = shelving.change(stock, command.delta(), occurredAt);
            int sku = declare.sku(command.sku());
            emit.stockAdjusted().write(sku, location, command.delta(), change, occurredAt, command.reason());
            reply.receipt().write(Result.OK, false, stocks.onHand(shelving.after(sku, location)));
        }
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

    private void settle(ReceiveView command) {
        int supply = supplies.find(command.supply());
        if (command.quantity() >= supplies.quantity(supply)) {
            decision.timers().cancel(Timers.Kind.SUPPLY_DUE, supply, supplies.overdueAt(supply));
        }
        emit.supplyReduced()
                .write(
                        command.supply(),
                        supplies.sku(supply),
                        stocks.location(supplies.stock(supply)),
                        Math.min(command.quantity(), supplies.quantity(supply)),
                        true);
    }
}
