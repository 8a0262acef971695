package io.holdfast.engine.rules.stock;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Root;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;

/** What is sellable and what is backed. Both are computed from the facts, never stored. */
public final class Availability {
    private final Root root;
    private final Skus skus;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;

    public Availability(State state) {
        root = state.root();
        skus = state.skus();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
    }

    /** Units on hand that no order has. */
    public long free(int stock) {
        return Math.max(surplus(stock), 0);
    }

    /** Units that orders have and the shelf does not. */
    public long watermark(int stock) {
        return Math.max(-surplus(stock), 0);
    }

    public boolean isSellingHalted(int sku) {
        return root.sellingHalted() || skus.sellingHalted(sku);
    }

    public boolean isShippingHalted(int sku) {
        return root.shippingHalted() || skus.shippingHalted(sku);
    }

    /** A piece's share of the watermark, which falls on unpaid orders before paid ones, and on the newest first. */
    public int unbacked(int piece) {
        long watermark = watermark(pieces.stock(piece));
        return watermark == 0 || !orders.isLive(pieces.order(piece)) ? 0 : shareOf(watermark, piece);
    }

    private int shareOf(long watermark, int piece) {
        int stock = pieces.stock(piece);
        boolean paid = isPaid(piece);
        long left = paid ? watermark - (stocks.held(stock) - stocks.deposited(stock)) : watermark;
        for (int newer = pieces.newest(stocks.sku(stock));
                left > 0 && newer != piece && newer != NONE;
                newer = pieces.older(newer)) {
            if (pieces.stock(newer) == stock && isPaid(newer) == paid) {
                left -= pieces.open(newer);
            }
        }
        return (int) Math.min(Math.max(left, 0), pieces.open(piece));
    }

    private boolean isPaid(int piece) {
        int order = pieces.order(piece);
        return orders.has(order, OrderMark.PAID) || orders.has(order, OrderMark.DEPOSIT);
    }

    private long surplus(int stock) {
        return stocks.onHand(stock) - stocks.held(stock) - stocks.committed(stock);
    }
}
