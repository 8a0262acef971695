package io.holdfast.engine.ledger;

/** Gives the names behind the numbers in postings. Number 0 has the empty name. */
public interface NameBook {
    String sku(int number);

    String location(int number);

    String campaign(int number);
}
