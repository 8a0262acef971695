package io.holdfast.replay.reconcile;

import io.holdfast.tables.Column;
import io.holdfast.tables.TableFile;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;

/**
 * The files to compare the ledger with, and how to read them.
 *
 * @param columns the user's headings, by the option that named each
 * @param location the warehouse of a file that names none; otherwise its figures are of all locations together
 * @param amountDecimals the digits after the mark in one unit of money
 * @param compareAmounts whether a payment should equal its lines' prices, with no postage, tax or discount
 */
public record Exports(
        Optional<TableFile> orders,
        Optional<TableFile> payments,
        Optional<TableFile> warehouse,
        Map<String, String> columns,
        Optional<String> location,
        int amountDecimals,
        boolean compareAmounts) {
    public static final String ORDER_COLUMN = "--order-column";
    public static final String STATUS_COLUMN = "--status-column";
    public static final String PAID_ORDER_COLUMN = "--payment-order-column";
    public static final String SKU_COLUMN = "--sku-column";
    public static final String ON_HAND_COLUMN = "--on-hand-column";

    private static final int MAX_DECIMALS = 4;

    public Exports {
        if (orders.isEmpty() && payments.isEmpty() && warehouse.isEmpty()) {
            throw new IllegalArgumentException("name at least one export: --orders, --payments or --warehouse");
        }
        if (amountDecimals < 0 || amountDecimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("--amount-decimals must be from 0 to " + MAX_DECIMALS);
        }
    }

    /** That of times that name none, and of days. */
    public ZoneId zone() {
        return orders.or(() -> payments).or(() -> warehouse).orElseThrow().zone();
    }

    Column named(Column column, String option) {
        return column.namedBy(option, columns.get(option));
    }
}
