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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The payment provider's records: a row for each payment, refund or attempt. */
final class PaymentExport {
    static final Column ID = Column.of("payment id", "payment id, transaction id, 交易号, 支付单号, 流水号, 交易流水号");

    private static final Column STATUS = Column.of("status", "payment status, 支付状态, 交易状态", "status, state, result, 状态");
    private static final Column TYPE = Column.of("type", "transaction type, 交易类型, 业务类型", "type, kind, 类型");
    private static final Column AMOUNT =
            Column.of("amount", "amount, 金额", "paid amount, gross, 实付金额, 支付金额, 交易金额", "total");
    private static final Column TIME = Column.of(
            "time", "paid at, payment time, 支付时间, 付款时间", "created at, transaction time, 交易时间", "time, date, 时间");
    private static final Set<String> PAID =
            Words.setOf("paid, success, successful, succeeded, captured, settled, complete,"
                    + " completed, payment, charge, sale, capture, deposit, balance, partially refunded, trade success,"
                    + " 成功, 支付成功, 交易成功, 已支付, 已付款, 支付, 付款, 收款, 定金, 尾款");
    private static final Set<String> REFUNDED = Words.setOf("refund, refunded, chargeback, 退款, 已退款, 退款成功");
    private static final Set<String> NO_MONEY =
            Words.setOf("failed, failure, error, declined, pending, unpaid, cancelled,"
                    + " canceled, expired, void, voided, authorized, authorization, 失败, 支付失败, 待支付, 未支付, 已关闭, 交易关闭");

    /** An order's rows together. Amounts are in minor units, and 0 if the file has none. */
    static final class Entry {
        final long line;
        int payments;
        int refunds;
        long paid;
        long refunded;
        long largest;

        Entry(long line) {
            this.line = line;
        }

        /** Refunds alone are of a payment from before the export begins. */
        boolean isKept() {
            return (paid > 0 || refunded > 0) ? paid > refunded : payments > refunds;
        }
    }

    final TableFile file;
    final Map<String, Entry> orders = new LinkedHashMap<>();
    final long rows;

    private final Set<List<String>> seen = new HashSet<>();
    private final int decimals;
    private final int order;
    private final int id;
    private final int status;
    private final int type;
    private final int amount;
    private final int time;

    PaymentExport(TableFile file, Exports exports, Optional<Instant> moment) throws IOException {
        this.file = file;
        decimals = exports.amountDecimals();
        Column orderColumn = exports.named(
                ShopColumns.ORDER.preferring("merchant order no, merchant order id, out trade no, 商户订单号, 商家订单号"),
                Exports.PAID_ORDER_COLUMN);
        try (Table table = Table.open(
                file,
                header -> header.lacking(
                        orderColumn, header.has(STATUS) && !exports.compareAmounts() ? STATUS : AMOUNT))) {
            Header header = table.header();
            ExportRows.refuseColumn(file, header, ShopColumns.SKU, "a payment");
            order = header.find(orderColumn);
            id = header.find(ID);
            status = header.find(STATUS);
            type = header.find(TYPE);
            amount = header.find(AMOUNT);
            time = moment.isPresent() ? header.find(TIME) : Header.ABSENT;
            rows = ExportRows.readAll(file, table, row -> read(row, moment));
        }
    }

    private void read(Row row, Optional<Instant> moment) throws CellException {
        String name = ExportRows.name(row, order);
        Entry entry = orders.computeIfAbsent(name, unused -> new Entry(row.line()));
        if (!movesMoney(row, status) || !movesMoney(row, type) || ExportRows.isAfter(row, time, moment)) {
            return;
        }
        long money = amount == Header.ABSENT ? 0 : row.scaledNumber(amount, decimals);
        boolean isRefund = money < 0 || REFUNDED.contains(row.word(status)) || REFUNDED.contains(row.word(type));
        // Exports of periods that overlap repeat their rows.
        if (!row.isBlank(id) && !seen.add(List.of(name, row.name(id), isRefund + " " + money))) {
            return;
        }
        if (isRefund) {
            entry.refunds++;
            entry.refunded += Math.abs(money);
        } else {
            entry.payments++;
            entry.paid += money;
            entry.largest = Math.max(entry.largest, money);
        }
    }

    private static boolean movesMoney(Row row, int column) throws CellException {
        String word = row.word(column);
        if (column == Header.ABSENT || PAID.contains(word) || REFUNDED.contains(word)) {
            return true;
        }
        if (NO_MONEY.contains(word)) {
            return false;
        }
        throw row.fault(column, "is not a word such as paid, refund, pending or failed");
    }
}
