package io.holdfast.replay;

/** A store's totals, in units but for the counts of SKUs and orders. */
public record Books(
        long skus, long orders, long received, long shipped, long onHand, long held, long committed, long unbacked) {}
