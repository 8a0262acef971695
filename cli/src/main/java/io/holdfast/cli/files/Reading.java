package io.holdfast.cli.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.codec.TextEncoder;
import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import io.holdfast.tables.TableFile;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;

/** One reading of a file: the columns that it used, the locations that it met, and the checks that all kinds share. */
final class Reading {
    static final int MAX_QUANTITY = 1_000_000_000;

    /** The most that a store can have. A column with more holds something else, such as bins. */
    private static final int MAX_LOCATIONS = 500;

    private static final Set<String> YES = Words.setOf("1, yes, y, true, 是");
    private static final Set<String> NO = Words.setOf("0, no, n, false, 否");

    private final Origin origin;
    private final Header header;
    private final ImportOptions options;
    private final TextEncoder encoder = new TextEncoder();
    private final ObjectNode sources = Json.object();
    private final Set<String> locations = new LinkedHashSet<>();

    Reading(Origin origin, Header header, ImportOptions options) {
        this.origin = origin;
        this.header = header;
        this.options = options;
    }

    Origin origin() {
        return origin;
    }

    TableFile file() {
        return origin.file();
    }

    Header header() {
        return header;
    }

    ImportOptions options() {
        return options;
    }

    /** Where each value came from, for the user to check. */
    ObjectNode sources() {
        return sources;
    }

    Set<String> locations() {
        return locations;
    }

    /** Finds a column, and records that it was used. */
    int use(Column column) throws IOException {
        int place = header.find(column);
        if (place != Header.ABSENT) {
            sources.put(
                    column.label(), "column " + Words.quote(header.headings().get(place)));
        }
        return place;
    }

    int useMoney(Column column) throws IOException {
        int place = use(column);
        if (place != Header.ABSENT) {
            sources.put(
                    column.label(),
                    sources.path(column.label()).asText() + ", in which 1 is 1" + "0".repeat(options.moneyDecimals())
                            + " in minor units");
        }
        return place;
    }

    void meet(String location) throws IOException {
        if (locations.add(location) && locations.size() > MAX_LOCATIONS) {
            throw file().fault("names over " + MAX_LOCATIONS
                    + " locations, which no store can have; name the right column with --location-column");
        }
    }

    String name(Row row, int column) throws CellException {
        String name = row.name(column);
        try {
            check("", name);
        } catch (InvalidMessageException e) {
            throw new CellException(row.describe(column) + e.getMessage());
        }
        return name;
    }

    /** The name in a column that may be absent or blank, or else an empty text. */
    String optionalName(Row row, int column) throws CellException {
        return row.isBlank(column) ? "" : name(row, column);
    }

    void check(String what, String name) {
        Names.check(what, encoder.encode(what, name));
    }

    /** In minor units. */
    long money(Row row, int column, long max) throws CellException {
        return within(row, column, row.scaledNumber(column, options.moneyDecimals()), max);
    }

    static long within(Row row, int column, long value, long max) throws CellException {
        if (value < 0 || value > max) {
            throw row.fault(column, value < 0 ? "is negative" : "is more than " + max);
        }
        return value;
    }

    static boolean flag(Row row, int column) throws CellException {
        String word = row.word(column);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw row.fault(column, "is neither yes nor no");
        }
        return YES.contains(word);
    }
}
