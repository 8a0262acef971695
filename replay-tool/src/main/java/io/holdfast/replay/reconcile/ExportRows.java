package io.holdfast.replay.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.engine.state.Settings;
import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import io.holdfast.tables.Table;
import io.holdfast.tables.TableFile;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** What reading any export takes. One bad row refuses the file, since a row left out would show as a difference. */
final class ExportRows {
    private static final int MAX_NAME_BYTES = 128;

    interface Reader {
        void read(Row row) throws CellException;
    }

    private ExportRows() {}

    /** Returns how many there were. */
    static long readAll(TableFile file, Table table, Reader reader) throws IOException {
        long count = 0;
        for (Row row = table.next(); row != null; row = table.next(), count++) {
            try {
                reader.read(row);
            } catch (CellException e) {
                throw file.fault("cannot be read at line " + row.line() + ": " + e.reason());
            }
        }
        if (count == 0) {
            throw file.fault(
                    "has no rows below its header, on line " + table.header().line());
        }
        return count;
    }

    static void refuseColumn(TableFile file, Header header, Column column, String kind) throws IOException {
        if (header.has(column)) {
            throw file.fault(
                    "is not " + kind + " export, since it has a column for the " + column.label() + ": " + header);
        }
    }

    static String name(Row row, int column) throws CellException {
        String name = row.name(column);
        if (name.getBytes(UTF_8).length > MAX_NAME_BYTES || name.chars().anyMatch(Character::isISOControl)) {
            throw row.fault(
                    column, "is over " + MAX_NAME_BYTES + " bytes or has a control character, which no name has");
        }
        return name;
    }

    static long quantity(Row row, int column) throws CellException {
        long quantity = row.wholeNumber(column);
        if (Math.abs(quantity) > Settings.MAX_UNITS) {
            throw row.fault(column, "is more than any stock");
        }
        return quantity;
    }

    static boolean isAfter(Row row, int column, Optional<Instant> moment) throws CellException {
        return moment.isPresent() && !row.isBlank(column) && row.time(column).isAfter(moment.get());
    }

    static IOException strange(TableFile file, String things, String first, long line) {
        return file.fault("has no " + things + " that the ledger knows, from " + Words.quote(first) + " on line " + line
                + " on. It may be of another store or time, or have them in another column or spelling.");
    }
}
