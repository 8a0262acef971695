package io.holdfast.engine.state;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;

/** The steps that order events are made of. Each keeps orders, queues, deadlines and stock facts in agreement. */
final class OrderBook {
    private final Root root;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Keys keys;
    private final Deadlines deadlines;

    OrderBook(State state) {
        root = state.root();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        keys = state.keys();
        deadlines = state.deadlines();
    }

    int openHeld(Text id, long deadline) {
        int order = orders.newRow(id);
        orders.state(order, OrderState.HELD);
        root.addLiveOrders(1);
        deadlines.add(order, deadline);
        return order;
    }

    void openCancelled(Text id, long nowMs) {
        int order = orders.newRow(id);
        orders.mark(order, OrderMark.CANCELLED);
        retire(order, OrderState.CANCELLED, nowMs);
    }

    /** An empty piece, linked after {@code previous}, or as the order's first if that is no row. */
    int addPiece(int order, int previous, int stock, int line, long price) {
        int piece = pieces.newRow();
        pieces.order(piece, order);
        pieces.stock(piece, stock);
        pieces.line(piece, line);
        pieces.price(piece, price);
        if (previous == NONE) {
            orders.firstPiece(order, piece);
        } else {
            pieces.next(previous, piece);
        }
        return piece;
    }

    /** Gives a new piece of a held order its units, and a place before {@code successor} in the queue. */
    void hold(int order, int piece, int units, int successor) {
        pieces.open(piece, units);
        pieces.enqueue(piece, successor);
        count(order, piece, units);
    }

    /** Frees a piece of a held order. */
    void dropPiece(int order, int piece) {
        count(order, piece, -pieces.open(piece));
        pieces.dequeue(piece);
        pieces.freeRow(piece);
    }

    void reduce(int order, int piece, int units) {
        pieces.open(piece, pieces.open(piece) - units);
        count(order, piece, -units);
    }

    void markDeposit(int order) {
        countAll(order, -1);
        orders.mark(order, OrderMark.DEPOSIT);
        countAll(order, 1);
    }

    void commit(int order) {
        deadlines.remove(order);
        countAll(order, -1);
        orders.state(order, OrderState.CONFIRMED);
        countAll(order, 1);
    }

    /** Brings an expired order back as a paid one, newest in its queues. */
    void revive(int order) {
        orders.removeFinished(order);
        orders.state(order, OrderState.CONFIRMED);
        root.addLiveOrders(1);
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            hold(order, piece, pieces.open(piece), NONE);
        }
    }

    /** Ends a live order that has no open units left. */
    void finishIfEmpty(int order, long nowMs) {
        boolean shipped = false;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            if (pieces.open(piece) > 0) {
                return;
            }
            shipped |= pieces.shipped(piece) > 0;
        }
        if (orders.isLive(order)) {
            finish(order, shipped ? OrderState.SHIPPED : OrderState.CANCELLED, nowMs);
        }
    }

    /** Ends an order, or ends it anew. Its pieces keep their open units, which no longer count against stock. */
    void finish(int order, OrderState outcome, long nowMs) {
        if (orders.isLive(order)) {
            if (orders.state(order) == OrderState.HELD) {
                deadlines.remove(order);
            }
            for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
                count(order, piece, -pieces.open(piece));
                pieces.dequeue(piece);
            }
            root.addLiveOrders(-1);
        } else {
            orders.removeFinished(order);
        }
        retire(order, outcome, nowMs);
    }

    void forget(int order) {
        orders.removeFinished(order);
        int piece = orders.firstPiece(order);
        while (piece != NONE) {
            int next = pieces.next(piece);
            pieces.freeRow(piece);
            piece = next;
        }
        keys.forgetBackFrom(orders.lastKey(order));
        orders.freeRow(order);
    }

    private void retire(int order, OrderState outcome, long nowMs) {
        orders.state(order, outcome);
        orders.time(order, nowMs);
        orders.addFinished(order);
    }

    private void countAll(int order, int sign) {
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            count(order, piece, sign * pieces.open(piece));
        }
    }

    /** Adds units to the stock fact that the order's state puts them under. */
    private void count(int order, int piece, int units) {
        int stock = pieces.stock(piece);
        OrderState state = orders.state(order);
        if (state == OrderState.HELD) {
            stocks.held(stock, stocks.held(stock) + units);
            if (orders.has(order, OrderMark.DEPOSIT)) {
                stocks.deposited(stock, stocks.deposited(stock) + units);
            }
        } else if (state == OrderState.CONFIRMED) {
            stocks.committed(stock, stocks.committed(stock) + units);
        }
    }
}
