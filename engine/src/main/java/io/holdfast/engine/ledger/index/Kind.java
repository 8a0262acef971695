package io.holdfast.engine.ledger.index;

/** What events name by number. */
public enum Kind {
    SKU(1),
    LOCATION(2),
    CAMPAIGN(3),
    CATEGORY(4),
    REGION(5),
    LIMIT(6);

    private final long code;

    Kind(long code) {
        this.code = code;
    }

    /** Tells one of this kind from all others. */
    long id(int number) {
        return code << Integer.SIZE | number;
    }
}
