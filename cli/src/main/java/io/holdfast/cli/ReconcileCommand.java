package io.holdfast.cli;

import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.reconcile.Exports;
import io.holdfast.replay.reconcile.Reconciliation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Compares the ledger with other systems' exports. */
@Command(
        name = "reconcile",
        description =
                "Compares the ledger with order, payment and warehouse exports, and names each difference and its likely cause. Exits with 1 if there is any.",
        footer =
                "%nExample:%n  holdfast replay reconcile --data data --at 2030-11-12 --orders orders.csv --warehouse stock.xlsx",
        sortOptions = false)
final class ReconcileCommand implements Callable<Integer> {
    @Option(
            names = "--orders",
            paramLabel = "FILE",
            description = "The shop's orders: order, and status or SKU and quantity.")
    private Optional<Path> orders = Optional.empty();

    @Option(
            names = "--payments",
            paramLabel = "FILE",
            description = "Payments and refunds: order, and status or amount.")
    private Optional<Path> payments = Optional.empty();

    @Option(
            names = "--warehouse",
            paramLabel = "FILE",
            description = "Stock on hand: SKU, quantity, and perhaps location.")
    private Optional<Path> warehouse = Optional.empty();

    @Option(names = "--at", paramLabel = "TIME", description = "When the exports were taken. Default: now.")
    private @Nullable String at;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            description = "Since when the exports should have every order. Default: the day of the first in each.")
    private @Nullable String from;

    @Option(
            names = "--location",
            paramLabel = "NAME",
            description = "The location that the whole warehouse export is of.")
    private Optional<String> location = Optional.empty();

    @Option(
            names = "--compare-amounts",
            description = "Payments should equal the lines' prices, with no postage or discount.")
    private boolean compareAmounts;

    @Option(names = "--amount-decimals", paramLabel = "N", description = "The currency's decimal places. Default: 2.")
    private int amountDecimals = 2;

    @Option(
            names = Exports.ORDER_COLUMN,
            paramLabel = "HEADING",
            description = "The order's column in the order export.")
    private Optional<String> orderColumn = Optional.empty();

    @Option(
            names = Exports.STATUS_COLUMN,
            paramLabel = "HEADING",
            description = "The status column in the order export.")
    private Optional<String> statusColumn = Optional.empty();

    @Option(
            names = Exports.PAID_ORDER_COLUMN,
            paramLabel = "HEADING",
            description = "The order's column in the payment export.")
    private Optional<String> paidOrderColumn = Optional.empty();

    @Option(
            names = Exports.SKU_COLUMN,
            paramLabel = "HEADING",
            description = "The SKU's column, in any export that has it.")
    private Optional<String> skuColumn = Optional.empty();

    @Option(
            names = Exports.ON_HAND_COLUMN,
            paramLabel = "HEADING",
            description = "The quantity's column in the warehouse export.")
    private Optional<String> onHandColumn = Optional.empty();

    @Mixin
    private TableOptions tables = new TableOptions();

    @Mixin
    private ListingOptions listing = new ListingOptions();

    @Override
    public Integer call() throws IOException {
        Map<String, String> columns = new HashMap<>();
        Map.of(
                        Exports.ORDER_COLUMN, orderColumn,
                        Exports.STATUS_COLUMN, statusColumn,
                        Exports.PAID_ORDER_COLUMN, paidOrderColumn,
                        Exports.SKU_COLUMN, skuColumn,
                        Exports.ON_HAND_COLUMN, onHandColumn)
                .forEach((option, heading) -> heading.ifPresent(text -> columns.put(option, text)));
        Exports exports = new Exports(
                orders.map(tables::of),
                payments.map(tables::of),
                warehouse.map(tables::of),
                columns,
                location,
                amountDecimals,
                compareAmounts);
        ZoneId zone = exports.zone();
        Optional<Instant> start = Moments.parse("--from", from, zone);
        Listing differences =
                new Reconciliation(exports, Moments.parse("--at", at, zone)).against(listing.source(), start);
        listing.print(differences.rows().isEmpty() ? "OK" : "DIFFERENT", differences);
        return differences.rows().isEmpty() ? 0 : 1;
    }
}
