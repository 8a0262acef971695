package io.holdfast.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows below a file's header, read one at a time. Title rows above the header, blank rows and repeats of the header
 * are passed over. Owned by one thread.
 */
public final class Table implements Closeable {
    private final TableFile file;
    private final Grid grid;
    private final Header header;
    private final Function<Header, List<Column>> lacking;
    private final Set<String> headings;
    private final Numbers numbers;
    private final Times times;
    private final int namedWidth;
    private final @Nullable Character separator;

    Table(TableFile file, Grid grid, Header header, Function<Header, List<Column>> lacking) {
        this.file = file;
        this.grid = grid;
        this.header = header;
        this.lacking = lacking;
        headings = header.headings().stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        namedWidth = header.namedWidth();
        separator = grid.separator().orElse(null);
        // Chinese has no decimal comma.
        Character mark = file.decimalMark() == null && header.isChinese() ? Character.valueOf('.') : file.decimalMark();
        numbers = new Numbers(mark, Objects.equals(separator, ','));
        times = new Times(file.zone());
    }

    /** Opens the table whose header has all of {@code required}. */
    public static Table open(TableFile file, Column... required) throws IOException {
        return open(file, header -> header.lacking(required));
    }

    /** Opens the table whose header is the first row of which nothing is {@code lacking}. */
    public static Table open(TableFile file, Function<Header, List<Column>> lacking) throws IOException {
        return new HeaderSearch(file, lacking).open();
    }

    public Header header() {
        return header;
    }

    /** The next row, or null after the last. */
    public @Nullable Row next() throws IOException {
        for (Cells cells = grid.next(); cells != null; cells = grid.next()) {
            if (cells.hasNumber() || !(cells.isBlank() || (echoesHeadings(cells) && isHeaderAgain(cells)))) {
                return new Row(this, cells, isShifted(cells.texts()));
            }
        }
        return null;
    }

    /** A quick test, since half of some exports' rows have words in place of numbers. */
    private boolean echoesHeadings(Cells cells) {
        int echoes = 0;
        for (String text : cells.texts()) {
            echoes += !text.isEmpty() && headings.contains(text.toLowerCase(Locale.ROOT)) ? 1 : 0;
        }
        return echoes >= Math.min(2, namedWidth);
    }

    private boolean isHeaderAgain(Cells cells) throws IOException {
        Header other = new Header(file, cells);
        if (other.repeats(header)) {
            return true;
        }
        if (lacking.apply(other).isEmpty()) {
            throw file.fault("has a second table, with other columns, from line " + cells.line()
                    + "; give each a file of its own");
        }
        return false;
    }

    /** Whether a separator that lacked its quotes, as in 1,500, has pushed the later cells out of their columns. */
    private boolean isShifted(String[] texts) {
        if (separator == null || texts.length <= header.headings().size()) {
            return false;
        }
        return IntStream.range(1, texts.length)
                .anyMatch(i -> i >= namedWidth
                        ? !texts[i].isEmpty()
                        : separator == ',' && Numbers.couldBeOne(texts[i - 1], texts[i]));
    }

    Numbers numbers() {
        return numbers;
    }

    Times times() {
        return times;
    }

    @Override
    public void close() throws IOException {
        grid.close();
    }
}
