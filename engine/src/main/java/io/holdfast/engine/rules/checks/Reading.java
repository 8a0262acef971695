package io.holdfast.engine.rules.checks;

import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Balance;

/**
 * One balance at one moment, from each source that a check has. Those that it lacks are absent.
 *
 * @param location 0 unless it is the balance of a shelf
 * @param campaign 0 unless it is the balance of an account
 * @param recounted from the live orders, or what is set aside from the accounts
 * @param snapshot with the events that follow it
 */
public record Reading(
        int sku, int location, int campaign, Balance balance, long live, long recounted, long journal, long snapshot) {
    public static boolean differ(Balance balance, long live, long recounted, long journal, long snapshot) {
        return (isLowerBound(balance) ? live < recounted : differ(live, recounted))
                || differ(live, journal)
                || differ(live, snapshot);
    }

    public boolean differs() {
        return differ(balance, live, recounted, journal, snapshot);
    }

    /** What it should have been. Only the waitlist is not in the ledger. */
    public long truth() {
        return journal == Absent.LONG ? recounted : journal;
    }

    /** Whether the orders themselves are wrong, which no change of balances can mend. */
    public boolean ordersDiffer() {
        return balance != Balance.SET_ASIDE && !isLowerBound(balance) && differ(truth(), recounted);
    }

    /** Orders that have shipped are no longer live, and still count as sold. */
    private static boolean isLowerBound(Balance balance) {
        return balance == Balance.QUOTA || balance == Balance.SOLD;
    }

    private static boolean differ(long figure, long other) {
        return other != Absent.LONG && other != figure;
    }
}
