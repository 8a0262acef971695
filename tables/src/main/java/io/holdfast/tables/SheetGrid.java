package io.holdfast.tables;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** One sheet of an xlsx workbook. A formula gives the value that was saved with it. */
final class SheetGrid implements Grid {
    /** A spreadsheet shows 15 digits, and so hides the error of a sum such as 11.999999999999998. */
    static final MathContext SHOWN = new MathContext(15);

    private static final int MAX_EXPONENT = 308;
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|(?i:general)");
    private static final Pattern DATE_PARTS = Pattern.compile("(?i)[ymdhs]");
    private static final Pattern PADDED = Pattern.compile("0{2,30}");

    /** The formats that are dates by their number alone, East Asian ones included. */
    private static final Pattern DATE_IDS = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    private final TableFile file;
    private final ReadableWorkbook workbook;
    private final Iterator<org.dhatim.fastexcel.reader.Row> rows;
    private final Map<Integer, Format> formats = new HashMap<>();
    private long line;

    /** A format such as 0000 is how a sheet shows the code 0077, which it keeps as 77. */
    private record Format(boolean isDate, int digits) {}

    SheetGrid(TableFile file, String sheet) throws IOException {
        this.file = file;
        workbook = open(file);
        try {
            rows = workbook.findSheet(sheet).orElseThrow().openStream().iterator();
        } catch (IOException | RuntimeException e) {
            workbook.close();
            throw damaged(file, e);
        }
    }

    /** The sheet that the user chose, or else all that are not hidden. */
    static List<String> sheetsOf(TableFile file) throws IOException {
        try (ReadableWorkbook workbook = open(file)) {
            List<String> names = workbook.getSheets()
                    .filter(sheet -> file.sheet() == null
                            ? sheet.getVisibility() == SheetVisibility.VISIBLE
                            : sheet.getName().equalsIgnoreCase(file.sheet()))
                    .map(Sheet::getName)
                    .toList();
            if (names.isEmpty()) {
                throw file.fault("has no such sheet; --sheet can be "
                        + workbook.getSheets()
                                .map(sheet -> Words.quote(sheet.getName()))
                                .collect(joining(", ")));
            }
            return names;
        }
    }

    private static ReadableWorkbook open(TableFile file) throws IOException {
        try {
            return new ReadableWorkbook(file.path().toFile(), new ReadingOptions(hasStyles(file), true));
        } catch (IOException | RuntimeException e) {
            throw damaged(file, e);
        }
    }

    /** Styles are optional in a workbook, but the library fails if it is asked for those of one that has none. */
    private static boolean hasStyles(TableFile file) throws IOException {
        try (ZipFile zip = new ZipFile(file.path().toFile())) {
            return zip.stream()
                    .anyMatch(entry -> entry.getName().toLowerCase(Locale.ROOT).endsWith("/styles.xml"));
        }
    }

    static IOException damaged(TableFile file, Exception cause) {
        IOException fault = file.fault("is damaged, or is not an xlsx workbook; save it again as xlsx or CSV");
        fault.initCause(cause);
        return fault;
    }

    @Override
    public @Nullable Cells next() throws IOException {
        try {
            return rows.hasNext() ? cellsOf(rows.next()) : null;
        } catch (RuntimeException e) {
            // The library reports bad contents with whatever exception its parsing met.
            throw damaged(file, e);
        }
    }

    private Cells cellsOf(org.dhatim.fastexcel.reader.Row row) {
        String[] texts = new String[row.getCellCount()];
        Cells.Kind[] kinds = new Cells.Kind[texts.length];
        for (int i = 0; i < texts.length; i++) {
            Cell cell = row.getCell(i);
            if (cell != null
                    && cell.getValue() instanceof BigDecimal number
                    && Math.abs(number.scale()) <= MAX_EXPONENT) {
                Format format = formatOf(cell);
                kinds[i] = format.isDate() ? Cells.Kind.DATE : Cells.Kind.NUMBER;
                texts[i] = format.isDate() ? cell.asDate().toString() : digitsOf(number, format.digits());
            } else {
                kinds[i] = Cells.Kind.TEXT;
                texts[i] = cell == null ? "" : Words.trim(SheetEscapes.decode(textOf(cell)));
            }
        }
        // Rows need not carry their numbers, and then the library counts from 0.
        line = Math.max(line + 1, row.getRowNum());
        return new Cells(line, texts, kinds);
    }

    private static String textOf(Cell cell) {
        return cell.getValue() instanceof Boolean flag ? flag.toString().toUpperCase(Locale.ROOT) : cell.getText();
    }

    private static String digitsOf(BigDecimal number, int atLeast) {
        String digits = (number.scale() == 0 ? number : number.round(SHOWN).stripTrailingZeros()).toPlainString();
        return digits.length() < atLeast && number.signum() >= 0
                ? "0".repeat(atLeast - digits.length()) + digits
                : digits;
    }

    private Format formatOf(Cell cell) {
        return formats.computeIfAbsent(Objects.requireNonNullElse(cell.getDataFormatId(), 0), id -> {
            String code = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                    .replaceAll("");
            return new Format(
                    DATE_PARTS.matcher(code).find()
                            || (code.isEmpty()
                                    && DATE_IDS.matcher(id.toString()).matches()),
                    PADDED.matcher(code).matches() ? code.length() : 0);
        });
    }

    @Override
    public Optional<Character> separator() {
        return Optional.empty();
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
