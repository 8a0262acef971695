package io.holdfast.cli.files;

import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import io.holdfast.tables.ShopColumns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A file of live orders, with a row for each line. Only the orders whose last row is still to come are in memory. */
final class OrderContents implements Contents {
    static final Column PAYMENT =
            Column.of("status", "financial status, payment status, paid, 支付状态, 付款状态", "status, order status, 订单状态, 状态");

    private static final long MAX_PRICE = 1_000_000_000_000_000L;

    private static final Column PROGRESS = Column.of("orderStatus", "order status, 订单状态", "status, 状态");
    private static final Column SHIPMENT = Column.of(
            "shipped", "lineitem fulfillment status", "fulfillment status, fulfilment status, shipping status, 发货状态");
    private static final Column CANCELLED_AT = Column.of("cancelled", "cancelled at, canceled at");
    private static final Column BUYER = Column.of("buyer", "buyer, buyer id, 买家, 买家会员名", "customer id");
    private static final Column PRICE = Column.of("price", "unit price, lineitem price, 单价", "price");
    private static final Column SHOPIFY = Column.of("SKU", "lineitem sku");

    private final Reading reading;
    private final Spool spool;
    private final Repeats repeats = new Repeats();
    private final int order;
    private final int sku;
    private final int quantity;
    private final int location;
    private final int payment;
    private final int progress;
    private final int shipment;
    private final int cancelledAt;
    private final int buyer;
    private final int region;
    private final int price;
    private long count;

    OrderContents(Reading reading, Spool spool) throws IOException {
        this.reading = reading;
        this.spool = spool;
        ImportOptions options = reading.options();
        order = reading.use(orderColumn(reading.header(), options));
        sku = reading.use(options.sku());
        quantity = reading.use(options.quantity(ShopColumns.ORDERED_QUANTITY));
        location = reading.use(options.location());
        payment = reading.use(options.payment());
        progress = reading.header().find(PROGRESS) == payment ? Header.ABSENT : reading.use(PROGRESS);
        shipment = reading.use(SHIPMENT);
        cancelledAt = reading.use(CANCELLED_AT);
        buyer = reading.use(BUYER);
        region = reading.use(options.region());
        price = reading.useMoney(PRICE);
        if (payment == Header.ABSENT && options.fixedStanding() == Standing.UNSTATED) {
            throw reading.file()
                    .fault("does not say which orders are paid; give --status paid or --status unpaid,"
                            + " or name a column with --status-column");
        }
    }

    static List<Column> lacking(Header header, ImportOptions options) {
        return header.lacking(
                orderColumn(header, options), options.sku(), options.quantity(ShopColumns.ORDERED_QUANTITY));
    }

    private static Column orderColumn(Header header, ImportOptions options) {
        return header.has(SHOPIFY) ? options.order().preferring("name") : options.order();
    }

    @Override
    public void read(Row row) throws IOException {
        String id = "";
        OrderRow read;
        try {
            id = reading.name(row, order);
            read = lineOf(row, id);
        } catch (CellException e) {
            read = OrderRow.unreadable(row.line(), id, e.reason());
        }
        read.writeTo(spool);
        count++;
        if (!id.isEmpty()) {
            repeats.add(keyOf(id));
        }
        if (!read.location().isEmpty() && read.standing() != Standing.ENDED) {
            reading.meet(read.location());
        }
    }

    private OrderRow lineOf(Row row, String id) throws CellException {
        Standing standing = standingOf(row);
        String who = reading.optionalName(row, buyer);
        String where = reading.optionalName(row, region);
        long units = row.wholeNumber(quantity);
        String idle = row.isBlank(sku)
                ? row.describe(sku) + " is blank"
                : units <= 0
                        ? row.describe(quantity) + " is not a sale"
                        : hasEnded(row, shipment)
                                ? row.describe(shipment) + " means that it has shipped or ended"
                                : null;
        if (idle != null) {
            return new OrderRow(row.line(), id, standing, who, where, "", "", 0, OrderRow.NO_PRICE, idle, false);
        }
        String place = row.isBlank(location)
                ? Objects.toString(reading.options().fixedLocation(), "")
                : reading.name(row, location);
        int wanted = (int) Reading.within(row, quantity, units, Reading.MAX_QUANTITY);
        long unitPrice = OrderRow.NO_PRICE;
        String remark = "";
        try {
            unitPrice = row.isBlank(price) ? unitPrice : reading.money(row, price, MAX_PRICE);
        } catch (CellException e) {
            // Leaving the order out would put its units back on sale.
            remark = e.reason() + "; the line was loaded without a price";
        }
        return new OrderRow(
                row.line(), id, standing, who, where, reading.name(row, sku), place, wanted, unitPrice, remark, false);
    }

    private Standing standingOf(Row row) throws CellException {
        if (!row.isBlank(cancelledAt) || hasEnded(row, progress)) {
            return Standing.ENDED;
        }
        return Standing.of(row.word(payment))
                .filter(standing -> standing != Standing.UNSTATED || row.isBlank(payment))
                .orElseThrow(() -> row.fault(payment, "is not known as paid, unpaid, shipped or cancelled"));
    }

    private static boolean hasEnded(Row row, int column) {
        return !row.isBlank(column) && Standing.of(row.word(column)).equals(Optional.of(Standing.ENDED));
    }

    @Override
    public long size() {
        return count;
    }

    @Override
    public void seal() {
        repeats.seal();
    }

    @Override
    public void giveTo(Destination destination) throws IOException {
        Map<String, List<OrderRow>> open = new LinkedHashMap<>();
        for (spool.rewind(); spool.hasMore(); ) {
            OrderRow row = OrderRow.read(spool);
            int expected = row.order().isEmpty() ? 1 : repeats.timesOf(keyOf(row.order()));
            if (expected > LiveOrder.MAX_ROWS) {
                destination.leaveOut(
                        row.line(), LiveOrder.subject(row.order()) + " has more than " + LiveOrder.MAX_ROWS + " rows");
                continue;
            }
            List<OrderRow> rows = open.computeIfAbsent(row.order(), id -> new ArrayList<>());
            rows.add(row);
            if (rows.size() == expected) {
                open.remove(row.order());
                LiveOrder.give(rows, reading.options(), destination);
            }
        }
        // Orders that shared a hash were waiting for each other's rows.
        for (List<OrderRow> rows : open.values()) {
            LiveOrder.give(rows, reading.options(), destination);
        }
    }

    private long keyOf(String id) {
        return repeats.hash().putString(id).getAsLong();
    }
}
