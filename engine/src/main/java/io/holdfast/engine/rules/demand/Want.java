package io.holdfast.engine.rules.demand;

import io.holdfast.engine.rules.routing.Need;

/** One line of a {@link Demand}: what it asks for, and what it gets. Reusable. */
public final class Want {
    int sku;
    int named;
    int campaign;
    int kept;
    int units;
    int granted;
    int unbacked;
    int beyondQuota;

    /** Where it stays if it gets nothing. */
    int restingPlace;

    @SuppressWarnings("NullAway.Init") // Set as the line is filled.
    Need need;

    public int sku() {
        return sku;
    }

    /** The location that it named, or no row. */
    public int named() {
        return named;
    }

    /** Or no row. */
    public int campaign() {
        return campaign;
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
}
