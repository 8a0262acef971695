package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.WindowColumn;
import io.holdfast.protocol.message.OrderState;
import org.agrona.collections.IntArrayList;

/** What became of the orders of each SKU and each account. A reservation touches none of it. */
public final class Gauges extends GaugeRows {
    /** A pace is measured over at least this, or the first order would promise a sell-out at once. */
    private static final long SHORTEST_SPAN_MS = 60_000;

    private enum Fate {
        PAID,
        ABANDONED,
        RELEASED,
        OVERSOLD
    }

    private final State state;
    private final Orders orders;
    private final Pieces pieces;
    private final IntArrayList countedGauges = new IntArrayList();
    private final WindowColumn paid = new WindowColumn(this, PAID);
    private final WindowColumn idle = new WindowColumn(this, IDLE);
    private final WindowColumn idleOrders = new WindowColumn(this, IDLE_ORDERS);

    Gauges(Arena arena, State state) {
        super(arena);
        this.state = state;
        orders = state.orders();
        pieces = state.pieces();
    }

    /** That of an account, or with no account that of the whole SKU. It may be no row, whose figures are zero. */
    public int of(int sku, int account) {
        return account == NONE ? state.skus().gauge(sku) : state.accounts().gauge(account);
    }

    /** These three are sums over the window. */
    public long recentPaidUnits(int gauge) {
        return paid.sum(gauge, state.nowMs(), windowMs());
    }

    public long recentIdleUnits(int gauge) {
        return idle.sum(gauge, state.nowMs(), windowMs());
    }

    public long recentIdleOrders(int gauge) {
        return idleOrders.sum(gauge, state.nowMs(), windowMs());
    }

    /** The time that a gauge's pace is measured over: as much of the window as it has been there for. */
    public long spanMs(int gauge) {
        return spanMs(gauge, WindowColumn.spanMs(state.nowMs(), windowMs()));
    }

    /** What is on hand, or in an account's quota, and not paid for. */
    public long unsold(int sku, int account) {
        if (account != NONE) {
            return state.accounts().quota(account) - state.accounts().sold(account);
        }
        Stocks stocks = state.stocks();
        long units = 0;
        for (int stock = state.skus().firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            units += stocks.onHand(stock) - stocks.committed(stock);
        }
        return Math.max(units, 0);
    }

    public long windowMs() {
        return state.settings().millis(Setting.INDICATOR_WINDOW_SECONDS);
    }

    /** No later span is shorter. A window is never less than half full. */
    long shortestSpanMs(int gauge) {
        return spanMs(gauge, windowMs() / 2);
    }

    /** Before an order's units are committed. */
    void pay(int order) {
        count(order, Fate.PAID, NONE);
    }

    /** Before an order expires, or is cancelled as a whole. */
    void end(int order, boolean byStopLoss) {
        if (orders.state(order) == OrderState.HELD) {
            count(order, byStopLoss ? Fate.RELEASED : Fate.ABANDONED, NONE);
        } else if (orders.state(order) == OrderState.CONFIRMED) {
            for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
                unsell(piece, pieces.open(piece));
            }
        }
    }

    /** For paid units that are cancelled. */
    void unsell(int piece, int units) {
        int gauge = findOrAdd(pieces.sku(piece), NONE);
        soldUnits(gauge, soldUnits(gauge) - units);
    }

    /** Before an order's missing units of a SKU are cancelled. Either may be no row. */
    void oversell(int order, int sku) {
        if (order != NONE && sku != NONE) {
            count(order, Fate.OVERSOLD, sku);
        }
    }

    private void count(int order, Fate fate, int shortSku) {
        countedGauges.clear();
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            int sku = pieces.sku(piece);
            if (shortSku == NONE ? pieces.open(piece) > 0 : sku == shortSku && pieces.claim(piece) != NONE) {
                countPiece(findOrAdd(sku, NONE), piece, fate);
                if (pieces.account(piece) != NONE) {
                    countPiece(findOrAdd(sku, pieces.account(piece)), piece, fate);
                }
            }
        }
        for (int i = 0; i < countedGauges.size(); i++) {
            counted(countedGauges.getInt(i), false);
        }
    }

    private void countPiece(int gauge, int piece, Fate fate) {
        int newOrders = counted(gauge) ? 0 : 1;
        if (newOrders > 0 && pieces.next(piece) != NONE) {
            counted(gauge, true);
            countedGauges.addInt(gauge);
        }
        switch (fate) {
            case PAID -> sell(gauge, piece, newOrders);
            case ABANDONED -> abandon(gauge, pieces.open(piece), newOrders);
            case RELEASED -> releasedOrders(gauge, releasedOrders(gauge) + newOrders);
            case OVERSOLD -> oversoldOrders(gauge, oversoldOrders(gauge) + newOrders);
        }
    }

    private void sell(int gauge, int piece, int newOrders) {
        paid.add(gauge, pieces.open(piece), state.nowMs(), windowMs());
        state.watchlists().unsoldFell(gauge);
        paidOrders(gauge, paidOrders(gauge) + newOrders);
        // An account has this among its balances.
        if (account(gauge) == NONE) {
            soldUnits(gauge, soldUnits(gauge) + pieces.open(piece));
        }
        if (state.claims().backed(piece) > 0) {
            lastSoldAt(gauge, state.nowMs());
        }
    }

    private void abandon(int gauge, int units, int newOrders) {
        // No patrol may have seen the rate fall, since a quiet store has none.
        if (idleAlerted(gauge) && recentIdleUnits(gauge) == 0) {
            idleAlerted(gauge, false);
        }
        idle.add(gauge, units, state.nowMs(), windowMs());
        idleOrders.add(gauge, newOrders, state.nowMs(), windowMs());
    }

    private int findOrAdd(int sku, int account) {
        int gauge = of(sku, account);
        if (gauge == NONE) {
            gauge = newRow();
            sku(gauge, sku);
            account(gauge, account);
            firstAt(gauge, state.nowMs());
            if (account == NONE) {
                state.skus().gauge(sku, gauge);
            } else {
                state.accounts().gauge(account, gauge);
            }
        }
        return gauge;
    }

    private long spanMs(int gauge, long coveredMs) {
        return Math.max(Math.min(coveredMs, state.nowMs() - firstAt(gauge)), SHORTEST_SPAN_MS);
    }
}
