package io.holdfast.replay.reconcile;

import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import io.holdfast.tables.ShopColumns;
import io.holdfast.tables.Table;
import io.holdfast.tables.TableFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The warehouse's figures for the units on its shelves. Rows of one SKU and location, such as bins, add up. */
final class StockExport {
    private static final Column ON_HAND = Column.of(
            "on-hand",
            "on hand, qty on hand, quantity on hand, counted, 实际库存, 实物库存, 在库数量, 盘点数量",
            "stock, stock quantity, 库存, 库存数量",
            "quantity, qty, units, 数量");

    /** An empty location means all of them together. */
    record Shelf(String sku, String location) {}

    record Figure(long line, long units, int rows) {}

    final TableFile file;
    final Map<Shelf, Figure> shelves = new LinkedHashMap<>();
    final long rows;

    private String firstLocation = "";

    StockExport(TableFile file, Exports exports) throws IOException {
        this.file = file;
        Column skuColumn = exports.named(ShopColumns.SKU, Exports.SKU_COLUMN);
        Column unitsColumn = exports.named(ON_HAND, Exports.ON_HAND_COLUMN);
        try (Table table = Table.open(file, skuColumn, unitsColumn)) {
            Header header = table.header();
            ExportRows.refuseColumn(
                    file, header, exports.named(ShopColumns.ORDER, Exports.ORDER_COLUMN), "a warehouse");
            int sku = header.find(skuColumn);
            int units = header.find(unitsColumn);
            int location = header.find(ShopColumns.LOCATION);
            rows = ExportRows.readAll(
                    file,
                    table,
                    row -> shelves.merge(
                            new Shelf(ExportRows.name(row, sku), locationOf(row, location, exports.location())),
                            new Figure(row.line(), ExportRows.quantity(row, units), 1),
                            (first, next) -> new Figure(first.line(), first.units() + next.units(), first.rows() + 1)));
        }
    }

    /** The user's name replaces the file's own, as long as the file has only one. */
    private String locationOf(Row row, int column, Optional<String> given) throws CellException {
        String own = column == Header.ABSENT ? "" : ExportRows.name(row, column);
        firstLocation = firstLocation.isEmpty() ? own : firstLocation;
        if (given.isPresent() && !own.equals(firstLocation)) {
            throw row.fault(column, "is a second location, and --location is for a file of one");
        }
        return given.orElse(own);
    }

    boolean isByLocation() {
        return !shelves.keySet().iterator().next().location().isEmpty();
    }
}
