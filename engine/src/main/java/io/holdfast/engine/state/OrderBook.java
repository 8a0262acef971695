package io.holdfast.engine.state;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;

/** The steps that order events are made of. Each keeps orders, queues, deadlines, stock, accounts and limits in agreement. */
final class OrderBook {
    private final State state;
    private final Root root;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Claims claims;
    private final Accounts accounts;
    private final Charges charges;
    private final Deadlines deadlines;

    OrderBook(State state) {
        this.state = state;
        root = state.root();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        claims = state.claims();
        accounts = state.accounts();
        charges = state.charges();
        deadlines = state.deadlines();
    }

    /** A held or waitlisted order with no pieces yet. */
    int open(Text id, OrderState first, long deadline) {
        int order = orders.newRow(id);
        orders.initState(order, first);
        if (first == OrderState.HELD) {
            root.addLiveOrders(1);
        }
        deadlines.add(order, deadline);
        return order;
    }

    void openCancelled(Text id) {
        int order = orders.newRow(id);
        orders.mark(order, OrderMark.CANCELLED);
        retire(order, OrderState.CANCELLED);
    }

    /** An empty piece, linked after {@code previous}, or as the order's first if that is no row. */
    int addPiece(int order, int previous, int stock, int line, long price) {
        int piece = pieces.newRow();
        pieces.initOrder(piece, order);
        pieces.initStock(piece, stock);
        pieces.initLine(piece, line);
        pieces.price(piece, price);
        if (previous == NONE) {
            orders.firstPiece(order, piece);
        } else {
            pieces.next(previous, piece);
        }
        return piece;
    }

    /** Like that, with the line and terms of another. */
    int addLike(int model, int previous, int stock) {
        int piece = addPiece(pieces.order(model), previous, stock, pieces.line(model), pieces.price(model));
        pieces.pinned(piece, pieces.pinned(model));
        pieces.account(piece, pieces.account(model));
        return piece;
    }

    /** Gives units, unbacked ones first, real ones at another shelf. {@code into} is a piece there, or no row. */
    void move(int piece, int units, int stock, int into) {
        OrderState live = orders.state(pieces.order(piece));
        claims.back(piece, Math.min(units, claims.unbacked(piece)));
        stocks.count(pieces.stock(piece), live, -units);
        stocks.count(stock, live, units);
        if (into == NONE && units == pieces.open(piece) && pieces.shipped(piece) == 0) {
            pieces.stock(piece, stock);
            return;
        }
        int target = into;
        if (into == NONE) {
            int next = pieces.next(piece);
            target = addLike(piece, piece, stock);
            pieces.next(target, next);
            pieces.enqueue(pieces.sku(piece), target, piece);
            charges.copy(piece, target);
        }
        pieces.open(piece, pieces.open(piece) - units);
        pieces.open(target, pieces.open(target) + units);
    }

    /** Returns the piece's account, or no row. */
    int setTerms(int piece, int campaign, boolean pinned) {
        if (pinned) {
            pieces.pinned(piece, true);
        }
        if (campaign == NONE) {
            return NONE;
        }
        pieces.account(piece, accounts.findOrAdd(campaign, pieces.sku(piece)));
        return pieces.account(piece);
    }

    /** Gives a piece its units. In a live order they count as backed, and it is the newest in its queue. */
    void take(int order, int piece, int units) {
        pieces.open(piece, units);
        take(piece, units, pieces.stock(piece), pieces.account(piece), orders.state(order));
    }

    /** The rest of that, for a caller that knows what it has just written. Reading a new row back would wait for its cache line. */
    void take(int piece, int units, int stock, int account, OrderState now) {
        if (now == OrderState.HELD || now == OrderState.CONFIRMED) {
            pieces.enqueue(stocks.sku(stock), piece, NONE);
            stocks.count(stock, now, units);
            if (account != NONE) {
                accounts.take(account, units, now == OrderState.CONFIRMED, state.nowMs());
            }
        }
    }

    /** Hands units of a live piece, backed ones first, to a new piece just before it, with all that goes with them. */
    void carryOver(int old, int piece, int units) {
        pieces.enqueue(pieces.sku(piece), piece, old);
        pieces.open(piece, units);
        claims.carryOver(old, piece, Math.max(units - claims.backed(old), 0));
        pieces.open(old, pieces.open(old) - units);
        charges.copy(old, piece);
    }

    /** Of a piece whose units count nowhere. */
    void dropPiece(int order, int piece) {
        if (orders.isLive(order)) {
            charges.drop(piece);
            pieces.dequeue(piece);
        }
        pieces.freeRow(piece);
    }

    /** Units leave a piece without being sold: unbacked ones first. */
    void release(int order, int piece, int units) {
        if (orders.isLive(order)) {
            giveBack(order, piece, units);
        }
        pieces.open(piece, pieces.open(piece) - units);
    }

    /** Units leave a piece in a parcel: backed ones first. Returns whether all of them were backed. */
    boolean ship(int order, int piece, int units) {
        int unbacked = units;
        if (orders.isLive(order)) {
            unbacked = Math.max(units - claims.backed(piece), 0);
            claims.drop(piece, unbacked);
            stocks.count(pieces.stock(piece), orders.state(order), -units);
            if (pieces.account(piece) != NONE && orders.state(order) == OrderState.HELD) {
                accounts.sell(pieces.account(piece), units);
            }
        }
        pieces.open(piece, pieces.open(piece) - units);
        return unbacked == 0;
    }

    void moveDeadline(int order, long deadline) {
        deadlines.remove(order);
        deadlines.add(order, deadline);
    }

    void commit(int order) {
        deadlines.remove(order);
        orders.state(order, OrderState.CONFIRMED);
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            int stock = pieces.stock(piece);
            int units = pieces.open(piece);
            stocks.held(stock, stocks.held(stock) - units);
            stocks.committed(stock, stocks.committed(stock) + units);
            if (pieces.account(piece) != NONE) {
                accounts.sell(pieces.account(piece), units);
            }
        }
    }

    void promote(int order) {
        claims.leave(order);
        makeLive(order, OrderState.HELD);
    }

    /** Brings an expired order back as a paid one. */
    void revive(int order) {
        orders.removeFinished(order);
        makeLive(order, OrderState.CONFIRMED);
    }

    /** Ends a live order that has no open units left. */
    void finishIfEmpty(int order) {
        boolean shipped = false;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            if (pieces.open(piece) > 0) {
                return;
            }
            shipped |= pieces.shipped(piece) > 0;
        }
        if (orders.isLive(order)) {
            finish(order, shipped ? OrderState.SHIPPED : OrderState.CANCELLED);
        }
    }

    /** Ends an order, or ends it anew. Its pieces keep their open units, which no longer count anywhere. */
    void finish(int order, OrderState outcome) {
        if (orders.hasDeadline(order)) {
            deadlines.remove(order);
        }
        if (orders.isLive(order)) {
            for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
                giveBack(order, piece, pieces.open(piece));
                charges.drop(piece);
                pieces.dequeue(piece);
            }
            root.addLiveOrders(-1);
        } else if (orders.state(order) == OrderState.WAITLISTED) {
            claims.leave(order);
        } else {
            orders.removeFinished(order);
        }
        retire(order, outcome);
    }

    void forget(int order) {
        orders.removeFinished(order);
        int piece = orders.firstPiece(order);
        while (piece != NONE) {
            int next = pieces.next(piece);
            state.returns().forget(order, pieces.sku(piece));
            pieces.freeRow(piece);
            piece = next;
        }
        state.margins().set(order, Absent.LONG);
        state.keys().forgetBackFrom(orders.lastKey(order));
        orders.freeRow(order);
    }

    private void makeLive(int order, OrderState live) {
        orders.state(order, live);
        root.addLiveOrders(1);
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            take(order, piece, pieces.open(piece));
        }
    }

    private void retire(int order, OrderState outcome) {
        orders.state(order, outcome);
        orders.time(order, state.nowMs());
        orders.addFinished(order);
    }

    /** Returns a live piece's units to the shelf, their account and their limits. */
    private void giveBack(int order, int piece, int units) {
        if (units == 0) {
            return;
        }
        state.unsettled().touchIfWatched(pieces.sku(piece));
        claims.drop(piece, Math.min(units, claims.unbacked(piece)));
        stocks.count(pieces.stock(piece), orders.state(order), -units);
        if (pieces.account(piece) != NONE) {
            accounts.giveBack(pieces.account(piece), units, orders.state(order) == OrderState.CONFIRMED);
            // The quota is back, but the unit may only have refilled a buffer.
            state.unsettled().review(pieces.sku(piece));
        }
        if (pieces.firstCharge(piece) != NONE) {
            charges.refund(piece, units);
        }
    }
}
