package io.holdfast.cli.demo;

import io.holdfast.protocol.message.OrderLine;
import java.util.List;

/**
 * Something that the shop sells all day.
 *
 * @param price in minor units
 * @param appeal its share of the orders, against the others'
 * @param locations where it is stocked
 * @param scarce whether it is delivered in small lots, and only once it has sold out
 */
record Product(String sku, String category, long price, int appeal, List<String> locations, boolean scarce) {
    private static final int UNITS_PER_APPEAL = 900;
    private static final int SCARCE_UNITS_PER_APPEAL = 120;

    /** The units that one location gets at a time. */
    int lot() {
        return appeal * (scarce ? SCARCE_UNITS_PER_APPEAL : UNITS_PER_APPEAL) / locations.size();
    }

    /** What is scarce is nearly gone as the sale begins. */
    int firstLot() {
        return scarce ? lot() / 5 : lot();
    }

    OrderLine line(int quantity) {
        return Catalogue.line(sku, quantity, price);
    }
}
