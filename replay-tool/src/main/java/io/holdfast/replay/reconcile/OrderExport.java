package io.holdfast.replay.reconcile;

import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import io.holdfast.tables.ShopColumns;
import io.holdfast.tables.Table;
import io.holdfast.tables.TableFile;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The shop's orders: a row for each, or for each line. */
final class OrderExport {
    private static final Column STATUS = Column.of("status", "status, order status, 订单状态, 状态", "state");
    private static final Column PAYMENT_STATUS =
            Column.of("payment status", "financial status, payment status, 支付状态, 付款状态");
    private static final Column FULFILMENT =
            Column.of("fulfilment status", "fulfillment status, fulfilment status, shipping status, 发货状态");
    private static final Column PLACED = Column.of(
            "time", "created at, placed at, order date, order time, date created, 下单时间, 订单创建时间, 创建时间", "time, date");

    /** What the shop says of an order. */
    enum Stage {
        UNPAID(
                "unpaid, pending, pending payment, awaiting payment, new, held, on hold, reserved, waitlisted, partially paid,"
                        + " deposit, 待付款, 未付款, 待支付, 未支付, 等待买家付款"),
        PAID(
                "paid, confirmed, processing, awaiting shipment, partially shipped, partially fulfilled, partially refunded,"
                        + " 已付款, 已支付, 待发货, 部分发货, 买家已付款, 买家已付款等待卖家发货"),
        SHIPPED("shipped, fulfilled, dispatched, delivered, complete, completed, 已发货, 已完成, 已签收, 待收货, 交易成功,"
                + " 卖家已发货等待买家确认"),
        ENDED("cancelled, canceled, expired, failed, void, voided, 已取消, 已过期, 已超时"),
        REFUNDED("refunded, returned, closed, 已退款, 已退货, 已关闭, 交易关闭");

        @SuppressWarnings("ImmutableEnumChecker") // Words.setOf makes it unmodifiable.
        private final Set<String> words;

        Stage(String words) {
            this.words = Words.setOf(words);
        }
    }

    /** An order's rows together. */
    static final class Entry {
        final long line;
        final Map<String, Long> units = new TreeMap<>();
        final Set<String> repeated = new TreeSet<>();

        @Nullable
        Stage stage;

        boolean later;

        Entry(long line) {
            this.line = line;
        }
    }

    final TableFile file;
    final Map<String, Entry> orders = new LinkedHashMap<>();

    /** False if all that it says is whether an order was paid. */
    final boolean tellsShipping;

    final long rows;

    private final int order;
    private final int sku;
    private final int quantity;
    private final int status;
    private final int fulfilment;
    private final int placed;

    OrderExport(TableFile file, Exports exports, Optional<Instant> moment) throws IOException {
        this.file = file;
        Column skuColumn = exports.named(ShopColumns.SKU, Exports.SKU_COLUMN);
        Column statusColumn = exports.named(STATUS, Exports.STATUS_COLUMN);
        Column orderColumn = exports.named(ShopColumns.ORDER, Exports.ORDER_COLUMN);
        try (Table table = Table.open(
                file,
                header -> header.has(skuColumn)
                        ? header.lacking(orderColumn, ShopColumns.ORDERED_QUANTITY)
                        : header.lacking(orderColumn, header.has(PAYMENT_STATUS) ? PAYMENT_STATUS : statusColumn))) {
            Header header = table.header();
            order = header.find(orderColumn);
            sku = header.has(skuColumn) ? header.find(skuColumn) : Header.ABSENT;
            if (sku == Header.ABSENT) {
                ExportRows.refuseColumn(file, header, PaymentExport.ID, "an order");
            }
            quantity = header.find(ShopColumns.ORDERED_QUANTITY);
            int whole = header.find(statusColumn);
            status = whole == Header.ABSENT ? header.find(PAYMENT_STATUS) : whole;
            fulfilment = header.find(FULFILMENT);
            tellsShipping = whole != Header.ABSENT || fulfilment != Header.ABSENT;
            placed = moment.isPresent() ? header.find(PLACED) : Header.ABSENT;
            rows = ExportRows.readAll(file, table, row -> read(row, moment));
        }
    }

    /** Some shops give an order's status and time on its first row alone. */
    private void read(Row row, Optional<Instant> moment) throws CellException {
        Entry entry = orders.computeIfAbsent(ExportRows.name(row, order), unused -> new Entry(row.line()));
        entry.later |= ExportRows.isAfter(row, placed, moment);
        if (!row.isBlank(status) || (status != Header.ABSENT && entry.stage == null)) {
            Stage stage = stageOf(row);
            if (entry.stage != null && entry.stage != stage) {
                throw row.fault(status, "differs from what line " + entry.line + " says of the same order");
            }
            entry.stage = stage;
        }
        if (sku != Header.ABSENT) {
            String name = ExportRows.name(row, sku);
            long units = ExportRows.quantity(row, quantity);
            if (units < 0) {
                throw row.fault(quantity, "is negative; leave returns out of an order export");
            }
            if (entry.units.containsKey(name)) {
                entry.repeated.add(name);
            }
            entry.units.merge(name, units, Long::sum);
        }
    }

    private Stage stageOf(Row row) throws CellException {
        String word = row.word(status);
        for (Stage stage : Stage.values()) {
            if (stage.words.contains(word)) {
                return stage == Stage.PAID && Stage.SHIPPED.words.contains(row.word(fulfilment))
                        ? Stage.SHIPPED
                        : stage;
            }
        }
        throw row.fault(status, "is not a status such as unpaid, paid, shipped, cancelled or refunded");
    }
}
