package io.holdfast.cli.files;

import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import java.util.List;

/** The columns of stock files, and how the exports of Shopify, Magento and WooCommerce are known by theirs. */
final class StockColumns {
    static final Column AS_OF = Column.of("asOf", "as of, counted at, count time, 盘点时间, 库存时间, 截至时间");

    /** Shopify's product export. Blank means that the product's stock is not tracked. */
    static final Column TRACKER = Column.of("tracked", "variant inventory tracker");

    /** Where someone may have typed a count into Shopify's export, which its other columns do not reflect. */
    static final Column NEW_COUNT = Column.of("newCount", "on hand (new)");

    private static final Column QUANTITY = Column.of(
            "quantity",
            "quantity, qty, stock, on hand, quantity on hand, qty on hand, on hand quantity, on hand qty, stock on hand,"
                    + " stock quantity, stock qty, stock level, inventory quantity, variant inventory qty, units in stock,"
                    + " 库存数量, 库存量, 库存数, 库存, 现存量, 结存数量, 实际库存, 实盘数量, 盘点数量, 庫存數量, 庫存",
            "available, available quantity, available qty, quantity available, qty available, inventory, count, units,"
                    + " 可用库存, 可用数量, 可售库存, 数量, 數量");

    private static final Column SHOPIFY = Column.of("handle", "handle, committed (not editable)");
    private static final Column SHOPIFY_OPTION = Column.of("option", "option1 value, option1 name, hs code");
    private static final Column SHOPIFY_DETAILS = Column.of(
            "details",
            "handle, title, option1 name, option1 value, option2 name, option2 value, option3 name, option3 value,"
                    + " hs code, coo, barcode, bin name, note, notes, comment, comments, remark, remarks, 备注");

    /** Any other heading may be a location's name, even Warehouse or Stock. */
    private static final Column SHOPIFY_LONG = Column.of("long", "location, available, on hand, quantity, qty");

    private static final Column SHOPIFY_PRODUCT = Column.of("product", "variant sku, variant price");

    private static final Column MAGENTO_SOURCE = Column.of("source", "source code");
    private static final Column MAGENTO_STATUS = Column.of("inStock", "status");
    private static final Column MAGENTO_IN_STOCK = Column.of("inStock", "is in stock");

    private StockColumns() {}

    static List<Column> lacking(Header header, ImportOptions options) {
        return isWide(header, options)
                ? header.lacking(options.sku())
                : header.lacking(options.sku(), quantity(header, options));
    }

    /** Shopify's On hand includes what its own open orders have taken, and those orders are not in Holdfast. */
    static Column quantity(Header header, ImportOptions options) {
        return options.quantity(header.has(SHOPIFY) ? QUANTITY.preferring("available") : QUANTITY);
    }

    /** Magento's flag, which takes an item off sale whatever its quantity. */
    static Column inStock(Header header) {
        return header.has(MAGENTO_SOURCE) ? MAGENTO_STATUS : MAGENTO_IN_STOCK;
    }

    /** Whether each location has a column of its own. */
    static boolean isWide(Header header, ImportOptions options) {
        return !options.locationColumns().isEmpty()
                || (header.has(SHOPIFY)
                        && header.has(SHOPIFY_OPTION)
                        && !header.has(SHOPIFY_PRODUCT)
                        && !header.has(SHOPIFY_LONG)
                        && options.location().chosen() == null
                        && quantity(header, options).chosen() == null
                        && !locationPlaces(header, options).isEmpty());
    }

    static List<Integer> locationPlaces(Header header, ImportOptions options) {
        return header.others(SHOPIFY_DETAILS, options.sku(), options.asOf());
    }
}
