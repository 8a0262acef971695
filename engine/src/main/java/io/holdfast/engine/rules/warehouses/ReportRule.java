package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReportView;

/** A source's figure for a past moment. It sets {@code onHand} to that, plus the movements that occurred since. */
public final class ReportRule extends Rule {
    private final Stocks stocks;
    private final Shelving shelving;

    public ReportRule(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        stocks = state.stocks();
    }

    public void decide(ReportView command) {
        if (decision.refusesFuture("asOf", command.asOf()) || retries.answers(command)) {
            return;
        }
        int location = lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        int known = state.skus().find(command.sku());
        int stock = stocks.find(known, location);
        if (stocks.asOf(stock) != 0
                && command.asOf() == stocks.statedAsOf(stock)
                && command.quantity() == stocks.statedQuantity(stock)) {
            reply.receipt().write(Result.OK, true, stocks.onHand(stock));
        } else if (!refusesStale(stock, command.asOf())) {
            long figure = command.quantity() + state.movements().sumAfter(stock, command.asOf());
            long change = Math.max(figure, 0) - stocks.onHand(stock);
            if (!shelving.refusesTotal(known, change) && !shelving.refusesRoom(stock)) {
                book(command, location, change, Math.max(-figure, 0));
            }
        }
    }

    /** A time that is still ahead means now, so it is compared with what the last report stated. */
    private boolean refusesStale(int stock, long asOf) {
        if (asOf <= (asOf > decision.nowMs() ? stocks.statedAsOf(stock) : stocks.asOf(stock))) {
            decision.refuse(
                    Result.STALE_REPORT, "There is already a report or a count that is as new as this, or newer.");
        } else if (asOf < stocks.forgottenUpTo(stock)) {
            decision.refuse(Result.STALE_REPORT, "The movements since then are no longer kept. Send a newer figure.");
        } else {
            return false;
        }
        return true;
    }

    private void book(ReportView command, int location, long change, long deficit) {
        int sku = declare.sku(command.sku());
        long excusedBefore = stocks.excused(stocks.find(sku, location));
        boolean isSupplier = state.locations().kind(location) == LocationKind.POLLED;
        emit.stockReported().write(sku, location, command.quantity(), command.asOf(), change, deficit, isSupplier);
        shelving.restock(sku, change);
        int stock = shelving.after(sku, location, true);
        if (excusedBefore == 0 && stocks.excused(stock) > 0) {
            declare.alert(
                    AlertKind.SUPPLIER_SHORT,
                    sku,
                    stocks.excused(stock),
                    state.locations().name(location));
        }
        reply.receipt().write(Result.OK, false, stocks.onHand(stock));
    }
}
