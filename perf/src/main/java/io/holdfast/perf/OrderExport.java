package io.holdfast.perf;

import io.holdfast.protocol.message.OrderLine;
import io.holdfast.tables.CellException;
import io.holdfast.tables.Row;
import io.holdfast.tables.ShopColumns;
import io.holdfast.tables.Table;
import io.holdfast.tables.TableFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A shop's order lines, from CSV or xlsx files with a row for each line. An order's rows need not be adjacent. Rows of
 * no or negative quantity are returns and write-offs, and are left out.
 */
public final class OrderExport {
    private static final int MAX_QUANTITY = 1_000_000_000;

    private final Map<String, List<OrderLine>> orders = new LinkedHashMap<>();
    private int rowsLeftOut;

    private OrderExport() {}

    public static OrderExport read(List<TableFile> files) throws IOException {
        OrderExport export = new OrderExport();
        for (TableFile file : files) {
            try (Table table = Table.open(file, ShopColumns.ORDER, ShopColumns.SKU, ShopColumns.ORDERED_QUANTITY)) {
                export.add(file, table);
            }
        }
        if (export.orders.isEmpty()) {
            throw new IOException("the files have no order lines with a positive quantity");
        }
        return export;
    }

    /** Each order's lines, in the order that the orders first appear. */
    Map<String, List<OrderLine>> orders() {
        return orders;
    }

    int rowsLeftOut() {
        return rowsLeftOut;
    }

    private void add(TableFile file, Table table) throws IOException {
        int order = table.header().find(ShopColumns.ORDER);
        int sku = table.header().find(ShopColumns.SKU);
        int quantity = table.header().find(ShopColumns.ORDERED_QUANTITY);
        for (Row row = table.next(); row != null; row = table.next()) {
            try {
                long units = row.wholeNumber(quantity);
                if (units > MAX_QUANTITY) {
                    throw row.fault(quantity, "is more than " + MAX_QUANTITY);
                }
                if (units > 0) {
                    orders.computeIfAbsent(row.name(order), id -> new ArrayList<>())
                            .add(OrderLine.of(row.name(sku), (int) units));
                } else {
                    rowsLeftOut++;
                }
            } catch (CellException e) {
                throw file.fault("line " + row.line() + ": " + e.reason());
            }
        }
    }
}
