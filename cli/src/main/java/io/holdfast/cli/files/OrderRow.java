package io.holdfast.cli.files;

import io.holdfast.protocol.message.OrderLine;
import java.io.IOException;

/**
 * One row of an orders file. Texts that the row lacks are empty.
 *
 * @param quantity 0 if the row takes no stock, or cannot be read
 * @param note why it takes none or cannot be read, or else a remark on it
 * @param faulty whether it cannot be read, so that nobody can know what its order holds
 */
record OrderRow(
        long line,
        String order,
        Standing standing,
        String buyer,
        String region,
        String sku,
        String location,
        int quantity,
        long price,
        String note,
        boolean faulty) {
    static final long NO_PRICE = -1;

    static OrderRow read(Spool spool) throws IOException {
        return new OrderRow(
                spool.number(),
                spool.text(),
                Standing.at(spool.number()),
                spool.text(),
                spool.text(),
                spool.text(),
                spool.text(),
                (int) spool.number(),
                spool.number(),
                spool.text(),
                spool.number() != 0);
    }

    static OrderRow unreadable(long line, String order, String reason) {
        return new OrderRow(line, order, Standing.UNSTATED, "", "", "", "", 0, NO_PRICE, reason, true);
    }

    @SuppressWarnings("EnumOrdinal") // The spool lasts for one run.
    void writeTo(Spool spool) throws IOException {
        spool.put(line).put(order).put(standing.ordinal()).put(buyer).put(region);
        spool.put(sku).put(location).put(quantity).put(price).put(note).put(faulty ? 1 : 0);
    }

    OrderLine toLine() {
        OrderLine wanted = OrderLine.of(sku, quantity);
        wanted = location.isEmpty() ? wanted : wanted.withLocation(location);
        return price == NO_PRICE ? wanted : wanted.withPrice(price);
    }
}
