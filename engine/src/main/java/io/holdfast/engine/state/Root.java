package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;

/** The store's settings and totals: a table of one row. */
public final class Root extends RootRows {
    static final int ROW = 1;

    Root(Arena arena) {
        super(arena);
        newRow();
    }

    public int holdSeconds() {
        return holdSeconds(ROW);
    }

    public int orderRetentionSeconds() {
        return orderRetentionSeconds(ROW);
    }

    public int keyRetentionSeconds() {
        return keyRetentionSeconds(ROW);
    }

    public long capacityBytes() {
        return capacityBytes(ROW);
    }

    public long memoryBytes() {
        return memoryBytes(ROW);
    }

    public int liveOrders() {
        return liveOrders(ROW);
    }

    public boolean sellingHalted() {
        return sellingHalted(ROW);
    }

    public boolean shippingHalted() {
        return shippingHalted(ROW);
    }

    void addLiveOrders(int change) {
        liveOrders(ROW, liveOrders() + change);
    }
}
