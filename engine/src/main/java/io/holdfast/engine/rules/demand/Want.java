package io.holdfast.engine.rules.demand;

/** One line of a {@link Demand}: what it asks for, and what it gets. Reusable. */
public final class Want {
    int sku;
    int stock;
    int location;
    int campaign;
    boolean pinned;
    boolean lacksQuota;

    int kept;
    int units;
    int granted;
    int unbacked;
    int piece;

    public int sku() {
        return sku;
    }

    public int stock() {
        return stock;
    }

    public int location() {
        return location;
    }

    /** Or no row. */
    public int campaign() {
        return campaign;
    }

    /** Whether it named its location. */
    public boolean isPinned() {
        return pinned;
    }

    /** The units still to be found, besides those that it keeps. */
    public int units() {
        return units;
    }

    public int granted() {
        return granted;
    }

    /** Notes that the order has these units already, so that they need no checking. */
    public void keep(int count) {
        kept += count;
        units -= count;
    }

    /** Says which of the order's pieces has what was granted, if that is not the one at the line's own position. */
    public void placeAt(int position) {
        piece = position;
    }
}
