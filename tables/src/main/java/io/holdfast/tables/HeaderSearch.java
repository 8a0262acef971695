package io.holdfast.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** Finds a file's format, its separator or sheet, and its header: all by where the wanted columns turn up. */
final class HeaderSearch {
    private static final int MAX_TITLE_ROWS = 100;

    private final TableFile file;
    private final Function<Header, List<Column>> lacking;
    private @Nullable Header nearest;
    private @Nullable IOException fault;

    HeaderSearch(TableFile file, Function<Header, List<Column>> lacking) {
        this.file = file;
        this.lacking = lacking;
    }

    Table open() throws IOException {
        if (!Files.readAttributes(file.path(), BasicFileAttributes.class).isRegularFile()) {
            throw file.fault("is not a regular file");
        }
        byte[] start = startOf(file);
        if (ReadableWorkbook.isOLE2Header(start)) {
            throw file.fault("is an old xls workbook, or has a password; save it as xlsx or CSV, without one");
        }
        if (ReadableWorkbook.isOOXMLZipHeader(start)) {
            return openWorkbook();
        }
        if (file.sheet() != null) {
            throw file.fault("is not a workbook, so --sheet does not apply");
        }
        if (!file.encoding().equals(UTF_8) && new String(start, UTF_8).startsWith("\uFEFF")) {
            throw file.fault("is marked as UTF-8, not " + file.encoding() + "; leave out --encoding");
        }
        return openText();
    }

    static boolean isWorkbook(TableFile file) throws IOException {
        return ReadableWorkbook.isOOXMLZipHeader(startOf(file));
    }

    private static byte[] startOf(TableFile file) throws IOException {
        byte[] start = new byte[8];
        try (InputStream in = Files.newInputStream(file.path())) {
            int unused = in.readNBytes(start, 0, start.length);
        }
        return start;
    }

    private Table openText() throws IOException {
        for (char separator : CsvGrid.SEPARATORS) {
            Table table = tableIn(new CsvGrid(file, separator));
            if (table != null) {
                return table;
            }
        }
        throw failure();
    }

    private Table openWorkbook() throws IOException {
        List<String> fitting = new ArrayList<>();
        for (String sheet : SheetGrid.sheetsOf(file)) {
            try (Table table = tableIn(new SheetGrid(file, sheet))) {
                if (table != null) {
                    fitting.add(sheet);
                }
            }
        }
        if (fitting.size() > 1) {
            throw file.fault("has such a table on more than one sheet; choose with --sheet from "
                    + fitting.stream().map(Words::quote).collect(joining(", ")));
        }
        Table table = fitting.isEmpty() || fault != null ? null : tableIn(new SheetGrid(file, fitting.get(0)));
        if (table == null) {
            throw fault != null ? fault : failure();
        }
        return table;
    }

    /** Closes the grid unless it has the header. */
    private @Nullable Table tableIn(Grid grid) throws IOException {
        try {
            Cells cells;
            for (int above = 0; above <= MAX_TITLE_ROWS && (cells = grid.next()) != null; above++) {
                Header header = new Header(file, cells);
                if (header.headings().stream().anyMatch(heading -> heading.contains("\0"))) {
                    // Zeros are valid in UTF-8, but come from reading UTF-16 that has no byte-order mark.
                    throw file.wrongEncoding();
                }
                if (lacking.apply(header).isEmpty()) {
                    return new Table(file, grid, header, lacking);
                }
                if (!cells.isBlank() && (nearest == null || isNearer(header, nearest))) {
                    nearest = header;
                }
            }
        } catch (IOException e) {
            // Quotes are out of place under a wrong separator, so this counts only if nothing better turns up.
            fault = fault == null ? e : fault;
        }
        grid.close();
        return null;
    }

    private boolean isNearer(Header header, Header than) {
        int fewer = lacking.apply(than).size() - lacking.apply(header).size();
        return fewer > 0 || (fewer == 0 && header.namedWidth() > than.namedWidth());
    }

    private IOException failure() {
        if (fault != null && (nearest == null || nearest.namedWidth() == 1)) {
            return fault;
        }
        if (nearest == null) {
            return file.fault("is empty");
        }
        return file.fault("has no header row with the columns needed: " + nearest + ", but "
                + lacking.apply(nearest).stream().map(Column::absence).collect(joining(" and "))
                + (file.encoding().equals(UTF_8) ? "" : "; check --encoding too"));
    }
}
