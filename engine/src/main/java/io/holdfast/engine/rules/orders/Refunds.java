package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;

/** What an order's shipped units cost, and how many of them can still come back or be refunded. */
public final class Refunds extends Rule {
    private final Pieces pieces;
    private final Tally shipped = new Tally();

    public Refunds(Decision decision) {
        super(decision);
        pieces = state.pieces();
    }

    /** Adds units at a price to a sum. Either may be absent, and then so is the result. It stops at the highest price. */
    public static long plus(long sum, long price, long units) {
        if (units == 0) {
            return sum;
        }
        if (sum == Absent.LONG || price == Absent.LONG) {
            return Absent.LONG;
        }
        return price > (Settings.MAX_UNITS - sum) / units ? Settings.MAX_UNITS : sum + price * units;
    }

    /** Refuses units, by SKU, that with those returned before, or else those refunded, are more than were shipped. */
    public boolean refusesBeyondShipped(int order, Tally wanted, boolean toRefund) {
        shipped.clear();
        for (int piece = state.orders().firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            shipped.add(pieces.sku(piece), pieces.shipped(piece));
        }
        for (int i = 0; i < wanted.size(); i++) {
            int sku = wanted.rowAt(i);
            int row = state.returns().find(order, sku);
            long left = shipped.get(sku)
                    - (toRefund
                            ? state.returns().refunded(row)
                            : state.returns().returned(row));
            if (wanted.sumAt(i) > left) {
                decision.refuse(
                        Result.TOO_MANY,
                        "The order has " + left + " shipped units of \""
                                + state.skus().name(sku) + "\" that are not yet "
                                + (toRefund ? "refunded." : "returned."));
                return true;
            }
        }
        return false;
    }

    /** Of the next units to be refunded, in the order of the lines; or absent if any has none. */
    public long price(int order, int sku, long units) {
        long toSkip = state.returns().refunded(state.returns().find(order, sku));
        long left = units;
        long sum = 0;
        for (int piece = state.orders().firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            int there = pieces.sku(piece) == sku ? pieces.shipped(piece) : 0;
            long counted = Math.min(Math.max(there - toSkip, 0), left);
            sum = plus(sum, pieces.price(piece), counted);
            toSkip = Math.max(toSkip - there, 0);
            left -= counted;
        }
        return sum;
    }
}
