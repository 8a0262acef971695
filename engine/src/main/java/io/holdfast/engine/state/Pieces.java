package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;

/** The pieces of all orders, and each SKU's queue of the live ones. */
public final class Pieces extends PieceRows {
    /** Routing, amending and moving can each add pieces to an order, so they need a bound of their own. */
    public static final int MAX_AN_ORDER = 4096;

    private final Stocks stocks;
    private final Orders orders;
    private final Chain queues;

    Pieces(Arena arena, Skus skus, Stocks stocks, Orders orders) {
        super(arena);
        this.orders = orders;
        this.stocks = stocks;
        queues = new Chain(skus, SkuRows.QUEUE, this, QUEUE);
    }

    public int sku(int piece) {
        return stocks.sku(stock(piece));
    }

    public int location(int piece) {
        return stocks.location(stock(piece));
    }

    /** The only location that may serve it, or no row. */
    public int namedLocation(int piece) {
        return pinned(piece) ? location(piece) : NONE;
    }

    public int count(int order) {
        int count = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = next(piece)) {
            count++;
        }
        return count;
    }

    public int newest(int sku) {
        return queues.last(sku);
    }

    public int older(int piece) {
        return queues.previous(piece);
    }

    public int newer(int piece) {
        return queues.next(piece);
    }

    /** An order's piece by its position, as events name it. */
    public int at(int order, int position) {
        int piece = orders.firstPiece(order);
        for (int i = 0; i < position; i++) {
            piece = next(piece);
        }
        return piece;
    }

    public int position(int piece) {
        int position = 0;
        for (int other = orders.firstPiece(order(piece)); other != piece; other = next(other)) {
            position++;
        }
        return position;
    }

    /** Gives a piece the place just before {@code successor}, or the newest place if that is no row. */
    void enqueue(int sku, int piece, int successor) {
        queues.insert(sku, piece, successor);
    }

    void dequeue(int piece) {
        queues.remove(sku(piece), piece);
    }
}
