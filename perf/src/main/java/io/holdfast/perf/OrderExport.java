package io.holdfast.perf;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.holdfast.protocol.message.OrderLine;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A shop's order lines, from CSV files with a row for each line. Columns are found by name, under any title rows, and
 * an order's rows need not be adjacent. Rows of no or negative quantity are returns and write-offs, and are left out.
 */
public final class OrderExport {
    private static final int MAX_TITLE_ROWS = 50;
    private static final Set<String> ORDER =
            Set.of("invoiceno", "invoice", "order", "orderid", "orderno", "ordernumber", "订单号", "订单编号");
    private static final Set<String> SKU = Set.of("stockcode", "sku", "lineitemsku", "商品编码", "商家编码");
    private static final Set<String> QUANTITY = Set.of("quantity", "qty", "lineitemquantity", "数量", "购买数量");
    private static final Pattern WHOLE = Pattern.compile("([+-]?\\d{1,10})(?:[.,]0{1,2})?");
    private static final Pattern GROUPED = Pattern.compile("[+-]?\\d{1,3}(,\\d{3})+(\\.0+)?");

    private final Map<String, List<OrderLine>> orders = new LinkedHashMap<>();
    private int rowsLeftOut;

    private record Layout(char separator, long headerLine, int order, int sku, int quantity) {}

    private OrderExport() {}

    public static OrderExport read(List<Path> files, Charset encoding) throws IOException {
        OrderExport export = new OrderExport();
        for (Path file : files) {
            try {
                export.add(file, Files.readString(file, encoding));
            } catch (CharacterCodingException e) {
                throw new IOException(file + " is not " + encoding + " text; name its encoding with --encoding", e);
            } catch (CsvParseException e) {
                throw new IOException(file + " is not CSV: " + e.getMessage(), e);
            }
        }
        if (export.orders.isEmpty()) {
            throw new IOException("the files have no order lines with a positive quantity");
        }
        return export;
    }

    /** Each order's lines, in the order that the orders first appear. */
    Map<String, List<OrderLine>> orders() {
        return orders;
    }

    int rowsLeftOut() {
        return rowsLeftOut;
    }

    private void add(Path file, String text) throws IOException {
        Layout layout = Stream.of(',', ';', '\t', '|')
                .flatMap(separator ->
                        rows(text, separator).limit(MAX_TITLE_ROWS).flatMap(row -> header(row, separator).stream()))
                .findFirst()
                .orElseThrow(
                        () -> new IOException(
                                file
                                        + " has no header row that names an order, a SKU and a quantity, such as InvoiceNo, StockCode, Quantity"));
        for (CsvRecord row : (Iterable<CsvRecord>) rows(text, layout.separator())::iterator) {
            boolean isData = row.getStartingLineNumber() > layout.headerLine()
                    && !row.getFields().stream().allMatch(String::isBlank)
                    && !(cell(row, layout.quantity()).chars().noneMatch(Character::isDigit)
                            && header(row, layout.separator()).isPresent());
            if (isData) {
                add(row, layout, file + " line " + row.getStartingLineNumber() + ": ");
            }
        }
    }

    private void add(CsvRecord row, Layout layout, String place) throws IOException {
        String order = cell(row, layout.order());
        String sku = cell(row, layout.sku());
        if (order.isEmpty() || sku.isEmpty()) {
            throw new IOException(place + "the " + (order.isEmpty() ? "order" : "SKU") + " is empty");
        }
        String written = cell(row, layout.quantity());
        // Where commas do not separate cells, 1,000 may mean one.
        boolean grouped = layout.separator() == ',' && GROUPED.matcher(written).matches();
        Matcher whole = WHOLE.matcher(grouped ? written.replace(",", "") : written);
        if (!whole.matches() || Long.parseLong(whole.group(1)) > 1_000_000_000) {
            throw new IOException(place + "the quantity \"" + written
                    + "\" is not plainly a whole number up to 1000000000; write it as digits alone");
        }
        long quantity = Long.parseLong(whole.group(1));
        if (quantity > 0) {
            orders.computeIfAbsent(order, id -> new ArrayList<>()).add(OrderLine.of(sku, (int) quantity));
        } else {
            rowsLeftOut++;
        }
    }

    private static Stream<CsvRecord> rows(String text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text.startsWith("\uFEFF") ? text.substring(1) : text)
                .stream();
    }

    private static Optional<Layout> header(CsvRecord row, char separator) {
        List<String> names = row.getFields().stream()
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""))
                .toList();
        int[] columns = Stream.of(ORDER, SKU, QUANTITY)
                .flatMapToInt(known -> IntStream.range(0, names.size())
                        .filter(i -> known.contains(names.get(i)))
                        .limit(1))
                .toArray();
        return columns.length < 3
                ? Optional.empty()
                : Optional.of(new Layout(separator, row.getStartingLineNumber(), columns[0], columns[1], columns[2]));
    }

    private static String cell(CsvRecord row, int column) {
        return column < row.getFieldCount() ? row.getField(column).replaceAll("^\\h+|\\h+$", "") : "";
    }
}
