package io.holdfast.tables;

/** The headings that shops and warehouses give to the things that most of their files have. */
public final class ShopColumns {
    public static final Column SKU = Column.of(
            "SKU",
            "sku, sku code, variant sku, lineitem sku, sku编码",
            "product sku, item sku, seller sku, stock code, 商家编码, 规格编码",
            "item code, item no, item number, product code, article number, part number, 商品编码, 商品编号, 产品编码, 产品编号, 物料编码, 存货编码, 商品編碼",
            "货号, 商品货号, 貨號");

    public static final Column LOCATION = Column.of(
            "location",
            "location, warehouse, depot, source code, 仓库, 倉庫",
            "location name, warehouse name, 仓库名称, 所在仓库, 发货仓库",
            "location code, location id, warehouse code, warehouse id, 仓库编码, 仓库代码",
            "site, store, branch, 门店, 库房");

    public static final Column ORDER = Column.of(
            "order",
            "order, order no, order number, increment id, 订单号, 订单编号",
            "order id",
            "invoice, invoice no, invoice number");

    public static final Column ORDERED_QUANTITY =
            Column.of("quantity", "quantity, qty, lineitem quantity, qty ordered, item quantity, 数量, 购买数量, 商品数量");

    private ShopColumns() {}
}
