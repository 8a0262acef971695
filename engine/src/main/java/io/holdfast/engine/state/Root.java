package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;

/** The store's totals: a table of one row. */
public final class Root extends RootRows {
    static final int ROW = 1;

    Root(Arena arena) {
        super(arena);
        newRow();
    }

    public boolean hasForgottenOrders() {
        return hasForgottenOrders(ROW);
    }

    public long memoryBytes() {
        return memoryBytes(ROW);
    }

    public int liveOrders() {
        return liveOrders(ROW);
    }

    public int waitingOrders() {
        return waitingOrders(ROW);
    }

    public long watermark() {
        return watermark(ROW);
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
