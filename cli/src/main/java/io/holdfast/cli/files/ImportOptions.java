package io.holdfast.cli.files;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.codec.TextEncoder;
import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.ShopColumns;
import io.holdfast.tables.Times;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a file holds, and where in it. */
public final class ImportOptions {
    private static final int MAX_MONEY_DECIMALS = 4;
    private static final int MAX_HOLD_SECONDS = 315_360_000;

    enum Kind {
        STOCK,
        ROUTES,
        ORDERS
    }

    enum Payment {
        PAID,
        UNPAID
    }

    @Option(names = "--kind", paramLabel = "KIND", description = "stock, routes or orders. Default: stock.")
    private Kind kind = Kind.STOCK;

    @Option(
            names = "--as-of",
            paramLabel = "TIME",
            description =
                    "When the stock figures were true, or now. Default: the file's asOf column, or else when it was last modified.")
    private @Nullable String asOf;

    @Option(names = "--location", paramLabel = "NAME", description = "The location of the rows that name none.")
    private @Nullable String location;

    @Option(
            names = "--status",
            paramLabel = "STATUS",
            description = "paid or unpaid, for the orders that have no status.")
    private @Nullable Payment status;

    @Option(
            names = "--hold-seconds",
            paramLabel = "N",
            description = "How long unpaid orders are held. Default: the store's setting.")
    private @Nullable Integer holdSeconds;

    @Option(
            names = "--money-decimals",
            paramLabel = "N",
            description =
                    "With 2, a cost or price of 12.50 is 1250 minor units. Give 0 if the file has minor units. Default: 2.")
    private int moneyDecimals = 2;

    @Option(names = "--sku-column", paramLabel = "HEADING", description = "The column of SKUs.")
    private @Nullable String skuColumn;

    @Option(names = "--quantity-column", paramLabel = "HEADING", description = "The column of quantities.")
    private @Nullable String quantityColumn;

    @Option(names = "--location-column", paramLabel = "HEADING", description = "The column of locations.")
    private @Nullable String locationColumn;

    @Option(
            names = "--location-columns",
            split = ",",
            paramLabel = "HEADING",
            description = "Columns of quantities that are each headed by their location.")
    private List<String> locationColumns = List.of();

    @Option(names = "--as-of-column", paramLabel = "HEADING", description = "The column of times.")
    private @Nullable String asOfColumn;

    @Option(names = "--region-column", paramLabel = "HEADING", description = "The column of regions.")
    private @Nullable String regionColumn;

    @Option(names = "--distance-column", paramLabel = "HEADING", description = "The column of distances.")
    private @Nullable String distanceColumn;

    @Option(names = "--cost-column", paramLabel = "HEADING", description = "The column of transfer costs.")
    private @Nullable String costColumn;

    @Option(names = "--order-column", paramLabel = "HEADING", description = "The column of order ids.")
    private @Nullable String orderColumn;

    @Option(
            names = "--status-column",
            paramLabel = "HEADING",
            description = "The column that says whether an order is paid.")
    private @Nullable String statusColumn;

    /** Refuses an option that would otherwise be ignored. */
    void check() {
        require(
                kind == Kind.STOCK || (noneOf(asOf, asOfColumn) && locationColumns.isEmpty()),
                "--as-of, --as-of-column and --location-columns are for --kind stock");
        require(
                kind == Kind.ROUTES || noneOf(distanceColumn, costColumn),
                "--distance-column and --cost-column are for --kind routes");
        require(
                kind == Kind.ORDERS || noneOf(status, holdSeconds, orderColumn, statusColumn),
                "--status, --hold-seconds, --order-column and --status-column are for --kind orders");
        require(kind != Kind.STOCK || regionColumn == null, "--region-column is for --kind routes or orders");
        require(
                kind != Kind.ROUTES || noneOf(skuColumn, quantityColumn),
                "--sku-column and --quantity-column are for --kind stock or orders");
        require(asOf == null || asOfColumn == null, "give --as-of or --as-of-column, not both");
        require(
                locationColumns.isEmpty() || noneOf(location, locationColumn, quantityColumn),
                "--location-columns cannot go with --location, --location-column or --quantity-column");
        require(
                moneyDecimals >= 0 && moneyDecimals <= MAX_MONEY_DECIMALS,
                "--money-decimals must be from 0 to " + MAX_MONEY_DECIMALS);
        require(
                holdSeconds == null || (holdSeconds >= 1 && holdSeconds <= MAX_HOLD_SECONDS),
                "--hold-seconds must be from 1 to " + MAX_HOLD_SECONDS);
        if (location != null) {
            Names.check("--location", new TextEncoder().encode("--location", location));
        }
    }

    List<Column> lacking(Header header) {
        return switch (kind) {
            case STOCK -> StockColumns.lacking(header, this);
            case ROUTES -> RouteContents.lacking(header, this);
            case ORDERS -> OrderContents.lacking(header, this);
        };
    }

    Contents contents(Reading reading, Spool spool) throws IOException {
        return switch (kind) {
            case STOCK -> new StockContents(reading, spool);
            case ROUTES -> new RouteContents(reading, spool);
            case ORDERS -> new OrderContents(reading, spool);
        };
    }

    public boolean isAsOfNow() {
        return asOf != null && asOf.strip().equalsIgnoreCase("now");
    }

    boolean hasFixedTime() {
        return asOf != null;
    }

    Instant fixedTime(ZoneId zone) {
        String text = requireNonNull(asOf).strip();
        try {
            Instant time = isAsOfNow() ? Instant.now() : new Times(zone).parse(text);
            require(!time.isBefore(Instant.EPOCH), "--as-of is before 1970");
            return time;
        } catch (CellException e) {
            throw new IllegalArgumentException("--as-of " + Words.quote(text) + " " + e.reason(), e);
        }
    }

    @Nullable
    String fixedLocation() {
        return location;
    }

    Standing fixedStanding() {
        return status == null ? Standing.UNSTATED : status == Payment.PAID ? Standing.PAID : Standing.UNPAID;
    }

    @Nullable
    Integer holdSeconds() {
        return holdSeconds;
    }

    int moneyDecimals() {
        return moneyDecimals;
    }

    Column sku() {
        return ShopColumns.SKU.namedBy("--sku-column", skuColumn);
    }

    Column quantity(Column usual) {
        return usual.namedBy("--quantity-column", quantityColumn);
    }

    Column location() {
        return ShopColumns.LOCATION.namedBy("--location-column", locationColumn);
    }

    List<Column> locationColumns() {
        return locationColumns.stream()
                .map(heading -> Column.of("location").namedBy("--location-columns", heading))
                .toList();
    }

    Column asOf() {
        return StockColumns.AS_OF.namedBy("--as-of-column", asOfColumn);
    }

    Column region() {
        return RouteContents.REGION.namedBy("--region-column", regionColumn);
    }

    Column distance() {
        return RouteContents.DISTANCE.namedBy("--distance-column", distanceColumn);
    }

    Column cost() {
        return RouteContents.COST.namedBy("--cost-column", costColumn);
    }

    Column order() {
        return ShopColumns.ORDER.namedBy("--order-column", orderColumn);
    }

    Column payment() {
        return OrderContents.PAYMENT.namedBy("--status-column", statusColumn);
    }

    private static boolean noneOf(@Nullable Object... values) {
        return Stream.of(values).allMatch(Objects::isNull);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
