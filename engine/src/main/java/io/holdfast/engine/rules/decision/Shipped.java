package io.holdfast.engine.rules.decision;

/** What an order has shipped, piece by piece in the order of its lines, and what has become of that. */
public interface Shipped {
    int size();

    int sku(int position);

    int units(int position);

    long price(int position);

    long returned(int sku);

    long refunded(int sku);
}
