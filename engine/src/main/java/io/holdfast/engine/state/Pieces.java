package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;

/** The pieces of all orders, and each SKU's queue of the live ones. */
public final class Pieces extends PieceRows {
    private final Stocks stocks;
    private final Chain queues;

    Pieces(Arena arena, Skus skus, Stocks stocks) {
        super(arena);
        this.stocks = stocks;
        queues = new Chain(skus, SkuRows.QUEUE, this, QUEUE);
    }

    public int sku(int piece) {
        return stocks.sku(stock(piece));
    }

    public int newest(int sku) {
        return queues.last(sku);
    }

    public int older(int piece) {
        return queues.previous(piece);
    }

    /** Gives a piece the place just before {@code successor}, or the newest place if that is no row. */
    void enqueue(int piece, int successor) {
        queues.insert(sku(piece), piece, successor);
    }

    void dequeue(int piece) {
        queues.remove(sku(piece), piece);
    }
}
