package io.holdfast.tables;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import java.util.Locale;

/**
 * Writes a table that a spreadsheet opens without running or changing any of its text, and that {@link Table} reads
 * back exactly. Owned by one thread. The stream stays its caller's to close.
 */
public abstract sealed class TableWriter permits CsvTableWriter, SheetTableWriter {
    /** Spreadsheets take this for text, and so keep its milliseconds and its zone. */
    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    TableWriter() {}

    /** UTF-8 with a byte-order mark, without which Excel assumes a local encoding. */
    public static TableWriter csv(OutputStream out, List<String> headings) throws IOException {
        return new CsvTableWriter(out).headed(headings);
    }

    /** A workbook of one sheet, which holds at most 1,048,576 rows. */
    public static TableWriter xlsx(OutputStream out, List<String> headings) throws IOException {
        return new SheetTableWriter(out, headings.size()).headed(headings);
    }

    public abstract TableWriter text(String text);

    public abstract TableWriter number(long number);

    public final TableWriter time(Instant time) {
        return verbatim(TIME.format(time));
    }

    public abstract void endRow() throws IOException;

    /** Completes the file. */
    public abstract void finish() throws IOException;

    abstract TableWriter verbatim(String text);

    final TableWriter headed(List<String> headings) throws IOException {
        headings.forEach(this::text);
        endRow();
        return this;
    }
}
