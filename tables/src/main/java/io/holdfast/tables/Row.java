package io.holdfast.tables;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.regex.Pattern;

/** One row of a table. Columns are the places that {@link Header#find} gives. */
public final class Row {
    private static final Pattern NO_FRACTION = Pattern.compile("(?<=^\\d)[.,]0+$");

    private final Table table;
    private final Cells cells;
    private final boolean shifted;

    Row(Table table, Cells cells, boolean shifted) {
        this.table = table;
        this.cells = cells;
        this.shifted = shifted;
    }

    /** The line on which it starts, or its row in the sheet, from 1. */
    public long line() {
        return cells.line();
    }

    public boolean isBlank(int column) {
        return text(column).isEmpty();
    }

    /** The cell as a keyword, for comparing with {@link Words#setOf}. */
    public String word(int column) {
        String text = text(column);
        // Some tools write the flag 1 as 1.0.
        return Words.fold(text.endsWith("0") ? NO_FRACTION.matcher(text).replaceFirst("") : text);
    }

    /** The cell as a name or code: exactly as written, less outer spaces and any guard against spreadsheets. */
    public String name(int column) throws CellException {
        String text = filled(column);
        if (cells.kind(column) == Cells.Kind.DATE) {
            throw fault(column, "was made a date by the spreadsheet; format the column as text");
        }
        if (cells.kind(column) == Cells.Kind.NUMBER && text.length() > SheetGrid.SHOWN.getPrecision()) {
            throw fault(
                    column, "is kept as a number, which loses all digits after the 15th; format the column as text");
        }
        String doubt = TextGuard.doubtAbout(text);
        if (doubt != null) {
            throw fault(column, doubt);
        }
        return TextGuard.remove(text);
    }

    public long wholeNumber(int column) throws CellException {
        return scaledNumber(column, 0);
    }

    /** The cell in units of its last decimal place: with two {@code decimals}, 12.5 is 1250. Nothing is rounded. */
    public long scaledNumber(int column, int decimals) throws CellException {
        String text = TextGuard.remove(filled(column));
        try {
            BigDecimal number = cells.kind(column) == Cells.Kind.NUMBER
                    ? new BigDecimal(text)
                    : table.numbers().parse(text);
            return Numbers.scale(number, decimals);
        } catch (CellException e) {
            throw fault(column, e.reason());
        }
    }

    public Instant time(int column) throws CellException {
        String text = TextGuard.remove(filled(column));
        try {
            return table.times().parse(text);
        } catch (CellException e) {
            throw fault(column, e.reason());
        }
    }

    /** A fault of this cell. {@code predicate} continues a sentence that begins with its heading and value. */
    public CellException fault(int column, String predicate) {
        return new CellException(describe(column) + " " + predicate);
    }

    /** The cell's heading and value, safe to print. */
    public String describe(int column) {
        String heading = Words.quote(table.header().headings().get(column));
        return heading.substring(1, heading.length() - 1) + (isBlank(column) ? "" : " " + Words.quote(text(column)));
    }

    private String filled(int column) throws CellException {
        if (shifted) {
            throw new CellException(
                    "the row has more cells than the header; put quotes around any value that contains the separator");
        }
        if (isBlank(column)) {
            throw fault(column, "is blank");
        }
        return text(column);
    }

    private String text(int column) {
        return column >= 0 && column < cells.texts().length ? cells.texts()[column] : "";
    }
}
