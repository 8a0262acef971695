package io.holdfast.engine.ledger;

import java.util.List;

/** A balance that postings change. */
public enum Fact {
    ON_HAND("onHand"),
    HELD("held"),
    COMMITTED("committed"),
    WATERMARK("watermark"),
    IN_TRANSIT("inTransit"),
    INCOMING("incoming"),
    INSPECTION("inspection"),
    DAMAGED("damaged"),
    QUOTA("quota"),
    QUOTA_HELD("quotaHeld"),
    SOLD("sold");

    public static final List<Fact> ALL = List.of(values());

    /** Those of a SKU at a location. */
    public static final List<Fact> OF_STOCK =
            List.of(ON_HAND, HELD, COMMITTED, WATERMARK, IN_TRANSIT, INCOMING, INSPECTION, DAMAGED);

    /** Those of a SKU in a campaign. */
    public static final List<Fact> OF_ACCOUNT = List.of(QUOTA, QUOTA_HELD, SOLD);

    private final String label;

    Fact(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
