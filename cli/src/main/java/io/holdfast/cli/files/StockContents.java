package io.holdfast.cli.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import io.holdfast.tables.ShopColumns;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stock file, with a row for each SKU and location or a column for each location. */
final class StockContents implements Contents {
    private static final String DEFAULT_LOCATION = "main";

    /** What exports write in place of a quantity. */
    private static final Map<String, String> NO_FIGURE = Map.of(
            "notstocked", "is not stocked there",
            "parent", "has its stock kept on the parent product");

    private final Reading reading;
    private final Figures figures;
    private final Map<Integer, String> locationColumns = new LinkedHashMap<>();
    private final int sku;
    private final int location;
    private final int quantity;
    private final int asOf;
    private final int inStock;
    private final int tracker;
    private final int newCount;
    private final @Nullable String fixedLocation;
    private final long fixedTimeMs;

    StockContents(Reading reading, Spool spool) throws IOException {
        this.reading = reading;
        figures = new Figures(spool, StockFigure::read);
        ImportOptions options = reading.options();
        Header header = reading.header();
        if (header.has(ShopColumns.ORDER)
                && options.quantity(ShopColumns.ORDERED_QUANTITY).chosen() == null
                && header.has(ShopColumns.ORDERED_QUANTITY)) {
            throw reading.file()
                    .fault("looks like orders, not stock; give --kind orders or, if it is stock, --quantity-column");
        }
        boolean wide = StockColumns.isWide(header, options);
        Column quantityColumn = StockColumns.quantity(header, options);
        sku = reading.use(options.sku());
        location = wide ? Header.ABSENT : reading.use(options.location());
        quantity = wide ? Header.ABSENT : reading.use(quantityColumn);
        inStock = reading.use(StockColumns.inStock(header));
        tracker = reading.use(StockColumns.TRACKER);
        newCount = quantityColumn.chosen() == null ? header.find(StockColumns.NEW_COUNT) : Header.ABSENT;
        fixedLocation = options.fixedLocation() == null && location == Header.ABSENT
                ? DEFAULT_LOCATION
                : options.fixedLocation();
        if (wide) {
            findLocationColumns();
        } else if (location == Header.ABSENT) {
            reading.sources().put("location", fixedLocation + ", as no column names one");
        }
        asOf = options.hasFixedTime() ? Header.ABSENT : reading.use(options.asOf());
        fixedTimeMs = asOf == Header.ABSENT ? fixTime() : 0;
    }

    private void findLocationColumns() throws IOException {
        Header header = reading.header();
        List<Integer> places = new ArrayList<>();
        for (Column column : reading.options().locationColumns()) {
            places.add(header.find(column));
        }
        for (int place : places.isEmpty() ? StockColumns.locationPlaces(header, reading.options()) : places) {
            String name = header.headings().get(place);
            reading.check("the heading " + Words.quote(name), name);
            locationColumns.put(place, name);
        }
        reading.sources()
                .put(
                        "quantity",
                        "a column for each location: "
                                + locationColumns.values().stream()
                                        .map(Words::quote)
                                        .collect(joining(", ")));
    }

    private long fixTime() throws IOException {
        boolean given = reading.options().hasFixedTime();
        long timeMs = given
                ? reading.options().fixedTime(reading.file().zone()).toEpochMilli()
                : reading.origin()
                        .modified()
                        .orElseThrow(
                                () -> reading.file()
                                        .fault(
                                                "has no column of times; say when its figures were true with --as-of, or when it was --modified"))
                        .toEpochMilli();
        reading.sources()
                .put(
                        "asOf",
                        Instant.ofEpochMilli(timeMs)
                                + (given ? ", from --as-of" : ", when the file was last modified"));
        return timeMs;
    }

    @Override
    public void read(Row row) throws IOException {
        try {
            String name = reading.name(row, sku);
            if (locationColumns.isEmpty()) {
                boolean fixed = fixedLocation != null && row.isBlank(location);
                readFigure(row, name, fixed ? requireNonNull(fixedLocation) : reading.name(row, location), quantity);
            }
            for (Map.Entry<Integer, String> column : locationColumns.entrySet()) {
                readFigure(row, name, column.getValue(), column.getKey());
            }
        } catch (CellException e) {
            figures.leaveOut(row.line(), e.reason());
        }
    }

    private void readFigure(Row row, String name, String place, int column) throws IOException {
        try {
            checkTracked(row, column);
            long units = row.wholeNumber(column);
            String remark = units < 0
                    ? StockFigure.subject(name, place) + ": " + row.describe(column)
                            + " is negative, and was loaded as 0"
                    : "";
            long onHand = Reading.within(row, column, Math.max(units, 0), Reading.MAX_QUANTITY);
            boolean onSale = row.isBlank(inStock) || Reading.flag(row, inStock);
            figures.add(new StockFigure(row.line(), name, place, onSale ? (int) onHand : 0, timeOf(row)), remark);
            reading.meet(place);
        } catch (CellException e) {
            String meaning = NO_FIGURE.get(row.word(column));
            figures.leaveOut(
                    row.line(),
                    StockFigure.subject(name, place) + (meaning == null ? ": " + e.reason() : " " + meaning));
        }
    }

    private void checkTracked(Row row, int column) throws CellException {
        if (row.isBlank(column) || (tracker != Header.ABSENT && row.isBlank(tracker))) {
            throw row.fault(row.isBlank(column) ? column : tracker, "is blank, which means untracked, not 0");
        }
        if (!row.isBlank(newCount)) {
            throw row.fault(
                    newCount, "was filled in after the export; choose the figure to load with --quantity-column");
        }
    }

    private long timeOf(Row row) throws CellException {
        if (asOf == Header.ABSENT) {
            return fixedTimeMs;
        }
        if (row.isBlank(asOf)) {
            throw row.fault(asOf, "is blank; fill it in, or give every row one time with --as-of");
        }
        long timeMs = row.time(asOf).toEpochMilli();
        if (timeMs < 0) {
            throw row.fault(asOf, "is before 1970");
        }
        return timeMs;
    }

    @Override
    public long size() {
        return figures.size();
    }

    @Override
    public void seal() throws IOException {
        figures.seal();
    }

    @Override
    public void giveTo(Destination destination) throws IOException {
        figures.giveTo(destination);
    }
}
