package io.holdfast.engine.audit;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.memory.Cells;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.StoredBalances;
import io.holdfast.protocol.message.Balance;
import io.holdfast.protocol.message.OrderState;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Copies the balances of one moment and adds up its live orders, in slices, while commands go on between them. A row
 * that is about to change is taken out of turn, so all it needs to remember is a bit for each. For the state's thread.
 */
public final class Census {
    /** Copying a row's balances costs about as much as counting this many pieces. */
    private static final int HOLDER_COST = 4;

    private final State state;
    private final Orders orders;
    private final Pieces pieces;
    private final StoredBalances balances;
    private final Figures figures;
    private final Column recounted;
    private final Sweep orderSweep;
    private final List<Sweep> sweeps;

    /** One table's rows, each taken once. */
    private final class Sweep {
        final Table table;
        final int rowLimit;
        final IntUnaryOperator take;
        final Cells takenEarly = new Cells(figures.arena);
        int next = 1;

        /** {@code take} returns what the row cost. */
        Sweep(Table table, IntUnaryOperator take) {
            this.table = table;
            this.take = take;
            rowLimit = table.rowLimit();
        }

        void beforeChange(int row) {
            if (row >= next && row < rowLimit && !isTaken(row)) {
                takenEarly.add(row / Long.SIZE, 1L << row);
                int unused = take.applyAsInt(row);
            }
        }

        /** Returns what is left of the budget. */
        int advance(int budget) {
            int left = budget;
            for (; left > 0 && next < rowLimit; next++) {
                left -= isTaken(next) ? 1 : take.applyAsInt(next);
            }
            return left;
        }

        boolean isTaken(int row) {
            return (takenEarly.get(row / Long.SIZE) & 1L << row) != 0;
        }
    }

    /** The moment is now. Unless the state stands still until the last slice, {@link #watch} must follow. */
    public Census(State state, Figures figures) {
        this.state = state;
        this.figures = figures;
        orders = state.orders();
        pieces = state.pieces();
        balances = new StoredBalances(state);
        recounted = figures.recounted;
        orderSweep = new Sweep(orders, this::countOrder);
        sweeps = List.of(
                new Sweep(state.stocks(), this::copyShelf),
                new Sweep(state.accounts(), this::copyAccount),
                new Sweep(state.skus(), sku -> copy(BalanceHolder.SKU, sku)),
                orderSweep);
    }

    /** An order is counted whole before the first change to it, to a piece of it, or to the claim of one. */
    public void watch() {
        sweeps.forEach(sweep -> sweep.table.watch(sweep::beforeChange));
        pieces.watch(piece -> orderSweep.beforeChange(pieces.order(piece)));
        state.claims()
                .watch(claim ->
                        orderSweep.beforeChange(pieces.order(state.claims().piece(claim))));
    }

    public void stopWatching() {
        sweeps.forEach(sweep -> sweep.table.watch(null));
        pieces.watch(null);
        state.claims().watch(null);
    }

    /** Looks at about so many rows, and returns whether none is left. */
    public boolean slice(int rows) {
        int budget = rows;
        for (int i = 0; i < sweeps.size(); i++) {
            budget = sweeps.get(i).advance(budget);
        }
        return budget > 0;
    }

    private int copyShelf(int stock) {
        figures.keys(BalanceHolder.SHELF)
                .set(
                        stock,
                        Figures.key(state.stocks().sku(stock), state.stocks().location(stock)));
        return copy(BalanceHolder.SHELF, stock);
    }

    private int copyAccount(int account) {
        Accounts accounts = state.accounts();
        figures.keys(BalanceHolder.ACCOUNT)
                .set(account, Figures.key(accounts.sku(account), accounts.campaign(account)));
        recounted.of(Balance.SET_ASIDE).add(accounts.sku(account), accounts.available(account));
        return copy(BalanceHolder.ACCOUNT, account);
    }

    private int copy(BalanceHolder holder, int row) {
        figures.live.read(balances, holder, row, row);
        return HOLDER_COST;
    }

    private int countOrder(int order) {
        if (!orders.isUsed(order) || !(orders.isLive(order) || orders.hasDeadline(order))) {
            return 1;
        }
        OrderState now = orders.state(order);
        int cost = 1;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece), cost++) {
            if (now == OrderState.WAITLISTED) {
                recounted.of(Balance.WAITING).add(pieces.sku(piece), pieces.open(piece));
            } else {
                countLive(piece, now == OrderState.CONFIRMED);
            }
        }
        return cost;
    }

    private void countLive(int piece, boolean paid) {
        recounted.of(paid ? Balance.COMMITTED : Balance.HELD).add(pieces.stock(piece), pieces.open(piece));
        if (pieces.account(piece) != NONE) {
            recounted.of(paid ? Balance.SOLD : Balance.QUOTA_HELD).add(pieces.account(piece), pieces.open(piece));
        }
        if (pieces.claim(piece) != NONE) {
            recounted
                    .of(Balance.WATERMARK)
                    .add(pieces.stock(piece), state.claims().unbacked(piece));
            recounted
                    .of(Balance.TOTAL_WATERMARK)
                    .add(pieces.sku(piece), state.claims().unbacked(piece));
        }
    }
}
