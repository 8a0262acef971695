package io.holdfast.engine.rules.stock;

import io.holdfast.engine.state.Root;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;

/** What is sellable. It is computed from the facts, never stored. */
public final class Availability {
    private final Root root;
    private final Skus skus;
    private final Stocks stocks;

    public Availability(State state) {
        root = state.root();
        skus = state.skus();
        stocks = state.stocks();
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

    private long surplus(int stock) {
        return stocks.onHand(stock) - stocks.held(stock) - stocks.committed(stock);
    }
}
