package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.protocol.codec.Absent;

/** What has recently come onto or left each shelf, so that a report of an earlier moment does not erase it. */
public final class Movements extends MovementRows {
    private final State state;
    private final Stocks stocks;
    private final Chain onShelf;
    private final Chain inStore;

    Movements(Arena arena, State state) {
        super(arena);
        this.state = state;
        stocks = state.stocks();
        onShelf = new Chain(stocks, StockRows.MOVEMENTS, this, ON_SHELF);
        inStore = new Chain(state.root(), RootRows.MOVEMENTS, this, IN_STORE);
    }

    public int oldest() {
        return inStore.first(Root.ROW);
    }

    public int newer(int movement) {
        return inStore.next(movement);
    }

    /** The sum of a shelf's movements that occurred after a time. None occurred after it was booked. */
    public long sumAfter(int stock, long timeMs) {
        long sum = 0;
        for (int row = onShelf.last(stock); row != NONE && bookedAt(row) > timeMs; row = onShelf.previous(row)) {
            sum += occurredAt(row) > timeMs ? units(row) : 0;
        }
        return sum;
    }

    /** Books a movement of signed {@code units}, which changed onHand by {@code change}. Its time may be absent. */
    void book(int stock, int units, int change, long statedTime) {
        if (units == 0 || stocks.isInFigure(stock, statedTime)) {
            return;
        }
        long time = statedTime == Absent.LONG ? state.nowMs() : statedTime;
        stocks.changeOnHand(stock, change, state.nowMs());
        if (change < 0) {
            state.watchlists().unsoldFell(state.skus().gauge(stocks.sku(stock)));
        }
        stocks.deficit(stock, stocks.deficit(stock) + change - units);
        if (units < 0) {
            stocks.lastOutAt(stock, Math.max(stocks.lastOutAt(stock), time));
        }
        if (statedTime != Absent.LONG && stocks.countedAt(stock) != 0 && statedTime <= stocks.countedAt(stock)) {
            // The count saw this already, so it explains some of the variance.
            stocks.setVariance(stock, stocks.variance(stock) - change, stocks.countedAt(stock));
        }
        int row = onShelf.last(stock);
        if (row == NONE || occurredAt(row) != time || bookedAt(row) != state.nowMs()) {
            row = newRow();
            stock(row, stock);
            occurredAt(row, time);
            bookedAt(row, state.nowMs());
            onShelf.insert(stock, row, NONE);
            inStore.insert(Root.ROW, row, NONE);
        }
        units(row, units(row) + units);
    }

    void forgetOldest() {
        int row = oldest();
        stocks.forgottenUpTo(stock(row), Math.max(stocks.forgottenUpTo(stock(row)), occurredAt(row)));
        onShelf.remove(stock(row), row);
        inStore.remove(Root.ROW, row);
        freeRow(row);
    }
}
