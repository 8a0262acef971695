package io.holdfast.engine.rules.routing;

import io.holdfast.engine.rules.stock.Offer;

/** What one order wants of one SKU, and what is on offer for it. Reusable. */
public final class Need {
    static final int UNKNOWN = -1;

    final Offer offer;

    /** Units that have no location yet. */
    long unplaced;

    long headroom;
    long overdrawn;
    int overdraftLocation;

    Need(Offer offer) {
        this.offer = offer;
    }

    public Offer offer() {
        return offer;
    }

    /** Adds units for the router to find locations for. */
    public void want(long units) {
        unplaced += units;
    }

    /** How far the SKU may be overdrawn, for an order that must come from one location. */
    public void headroom(long units) {
        headroom = units;
    }

    public long overdrawn() {
        return overdrawn;
    }

    public void overdraw(long units) {
        overdrawn += units;
    }

    void clear() {
        unplaced = 0;
        overdrawn = 0;
        overdraftLocation = UNKNOWN;
    }
}
