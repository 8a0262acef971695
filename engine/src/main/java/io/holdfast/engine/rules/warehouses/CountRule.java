package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CountView;
import io.holdfast.protocol.wire.ResolveCountView;

/** Stocktakes. A small variance is booked at once; a large one waits for a cause, with the missing units withheld. */
public final class CountRule extends Rule {
    private final Stocks stocks;
    private final Shelving shelving;

    public CountRule(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        stocks = state.stocks();
    }

    public void count(CountView command) {
        int location = retries.answers(command) ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        int known = state.skus().find(command.sku());
        int stock = stocks.find(known, location);
        long variance = command.quantity() - stocks.onHand(stock);
        if (shelving.refusesTotal(known, variance) || shelving.refusesRoom(stock)) {
            return;
        }
        boolean small = Math.abs(variance) <= state.settings().get(Setting.VARIANCE_UNITS)
                || 100 * Math.abs(variance)
                        <= stocks.onHand(stock) * state.settings().get(Setting.VARIANCE_PERCENT);
        int sku = declare.sku(command.sku());
        if (small) {
            emit.stockCounted().write(sku, location, decision.nowMs(), variance, Text.ABSENT);
        } else {
            emit.varianceOpened().write(sku, location, variance);
            declare.alert(
                    AlertKind.VARIANCE_OPEN, sku, variance, state.locations().name(location));
        }
        reply.stocktake()
                .write(
                        small ? Result.OK : Result.VARIANCE_OPEN,
                        false,
                        stocks.onHand(shelving.after(sku, location)),
                        variance);
    }

    public void resolve(ResolveCountView command) {
        int sku = retries.answers(command) ? NONE : lookups.sku(command.sku());
        int location = sku == NONE ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        int stock = stocks.find(sku, location);
        long variance = stocks.variance(stock);
        if (stocks.countedAt(stock) == 0) {
            decision.refuse(Result.NO_VARIANCE);
        } else if (!shelving.refusesTotal(sku, command.accept() ? variance : 0) && !room.refusesOperator()) {
            if (command.accept()) {
                long change = Math.max(variance, -stocks.onHand(stock));
                emit.stockCounted().write(sku, location, stocks.countedAt(stock), change, command.cause());
            } else {
                emit.varianceDismissed().write(sku, location, command.cause());
            }
            reply.stocktake().write(Result.OK, false, stocks.onHand(shelving.after(sku, location)), variance);
        }
    }
}
