package io.holdfast.engine.rules.books;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Gauges;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;

/** How the stock of a SKU, or of one of its accounts, is selling. With no account, the figures are the whole SKU's. */
final class Sales {
    private static final long HOUR_MS = 3_600_000;

    private final State state;
    private final Accounts accounts;
    private final Gauges gauges;

    Sales(State state) {
        this.state = state;
        accounts = state.accounts();
        gauges = state.gauges();
    }

    long sold(int sku, int account) {
        return account == NONE ? gauges.soldUnits(gauges.of(sku, NONE)) : accounts.sold(account);
    }

    long unitsPerHour(int sku, int account) {
        int gauge = gauges.of(sku, account);
        return Shares.scale(gauges.recentPaidUnits(gauge), HOUR_MS, gauges.spanMs(gauge));
    }

    /** The same unit can be abandoned again and again, so the rate is capped at the whole. */
    int idleLock(int sku, int account) {
        int gauge = gauges.of(sku, account);
        long idle = gauges.recentIdleUnits(gauge);
        return Shares.of(idle, Math.max(left(sku, account) + gauges.recentPaidUnits(gauge), idle));
    }

    int sellThrough(int sku, int account) {
        return Shares.of(sold(sku, account), sold(sku, account) + left(sku, account));
    }

    long secondsToSellOut(int sku, int account) {
        int gauge = gauges.of(sku, account);
        long paid = gauges.recentPaidUnits(gauge);
        long unsold = gauges.unsold(sku, account);
        return paid == 0 || unsold == 0 ? Absent.LONG : Shares.scale(unsold, gauges.spanMs(gauge), paid) / 1000;
    }

    long soldOutInSeconds(int sku, int account) {
        long since = account == NONE
                ? state.skus().restockedAt(sku)
                : Math.max(accounts.fundedAt(account), state.campaigns().startsAt(accounts.campaign(account)));
        long lastSoldAt = gauges.lastSoldAt(gauges.of(sku, account));
        return left(sku, account) > 0 || since == 0 || lastSoldAt < since ? Absent.LONG : (lastSoldAt - since) / 1000;
    }

    /** A campaign does not sell out by ending, so what it gave back then counts as unsold. */
    private long left(int sku, int account) {
        return gauges.unsold(sku, account) + accounts.givenBack(account);
    }
}
