package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Shipped;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;

/** What an order's shipped units cost, and how many of them can still come back or be refunded. */
public final class Refunds extends Rule {
    private final Recall recall;
    private final Tally shipped = new Tally();

    public Refunds(Decision decision) {
        super(decision);
        recall = new Recall(decision);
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
        Shipped pieces = recall.shipped(order);
        for (int i = 0; i < pieces.size(); i++) {
            shipped.add(pieces.sku(i), pieces.units(i));
        }
        for (int i = 0; i < wanted.size(); i++) {
            int sku = wanted.rowAt(i);
            long left = shipped.get(sku) - (toRefund ? pieces.refunded(sku) : pieces.returned(sku));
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
        Shipped pieces = recall.shipped(order);
        long toSkip = pieces.refunded(sku);
        long left = units;
        long sum = 0;
        for (int piece = 0; piece < pieces.size(); piece++) {
            int there = pieces.sku(piece) == sku ? pieces.units(piece) : 0;
            long counted = Math.min(Math.max(there - toSkip, 0), left);
            sum = plus(sum, pieces.price(piece), counted);
            toSkip = Math.max(toSkip - there, 0);
            left -= counted;
        }
        return sum;
    }
}
