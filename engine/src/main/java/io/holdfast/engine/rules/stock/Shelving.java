package io.holdfast.engine.rules.stock;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;

/** What every rule that moves goods shares: what a movement does to {@code onHand}, and what follows from that. */
public final class Shelving extends Rule {
    private final Stocks stocks;
    private final Availability availability;
    private final Staleness staleness;
    private final Tolerance tolerance;

    public Shelving(Decision decision) {
        super(decision);
        stocks = state.stocks();
        availability = new Availability(state);
        staleness = new Staleness(decision);
        tolerance = new Tolerance(decision);
    }

    public Staleness staleness() {
        return staleness;
    }

    /**
     * The change in {@code onHand} for a movement of signed units, whose time may be absent. Goods that came before
     * others left go first to what those found missing, so that the order in which the news arrives does not matter.
     */
    public int change(int stock, int units, long occurredAt) {
        if (stocks.isInFigure(stock, occurredAt)) {
            return 0;
        }
        if (units < 0) {
            return (int) Math.max(units, -stocks.onHand(stock));
        }
        boolean cameBefore = occurredAt != Absent.LONG && occurredAt <= stocks.lastOutAt(stock);
        return cameBefore ? (int) Math.max(units - stocks.deficit(stock), 0) : units;
    }

    /** {@code sku} may be no row. */
    public boolean refusesTotal(int sku, long rise) {

        boolean tooMuch = rise > 0 && stocks.onHandOf(sku) + rise > Settings.MAX_UNITS;
        if (tooMuch) {
            decision.refuse(Result.INVALID, "onHand would pass " + Settings.MAX_UNITS);
        }
        return tooMuch;
    }

    /** A full store must still hear of a loss, so only a new row is new business. */
    public boolean refusesRoom(int stock) {
        return stock == NONE ? room.refusesNew() : room.refusesOperator();
    }

    /** Follows an event that changed a shelf, and returns the shelf's row. */
    public int after(int sku, int location) {
        return after(sku, location, false);
    }

    public int after(int sku, int location, boolean byReport) {
        int stock = stocks.find(sku, location);
        staleness.watch(stock);
        checkLoss(stock, state.skus().watermark(sku), byReport);
        return stock;
    }

    /** Starts the stop-loss if a shelf has fewer units than it backs. */
    public void checkLoss(int stock, long watermarkBefore, boolean byReport) {
        if (availability.missing(stock) > 0) {
            tolerance.noteLoss(stocks.sku(stock), watermarkBefore, byReport);
        }
    }

    /** Follows goods in: if onHand rose, low stock is measured against what they leave. */
    public void restock(int sku, long change) {
        if (change > 0) {
            emit.restocked()
                    .write(
                            sku,
                            Math.max(availability.spareOf(sku) - state.skus().watermark(sku), 0));
        }
    }
}
