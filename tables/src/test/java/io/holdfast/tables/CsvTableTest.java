package io.holdfast.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CsvTableTest {
    private static final Column QUANTITY = Column.of("quantity", "quantity, qty, 数量", "count");
    private static final String CLEAN = "sku,note,quantity\n0077,\"a, \"\"b\"\"\",5\n\"TRAY 12\"\" oak\",,1500\n";

    @TempDir
    Path directory;

    private TableFile file(String text, Charset written, Charset read) throws IOException {
        return TableFile.of(Files.writeString(directory.resolve("table.csv"), text, written), read);
    }

    private List<String> read(String text) throws IOException {
        return read(file(text, UTF_8, UTF_8));
    }

    static List<String> read(TableFile file) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Table table = Table.open(file, ShopColumns.SKU, QUANTITY)) {
            int sku = table.header().find(ShopColumns.SKU);
            int quantity = table.header().find(QUANTITY);
            for (Row row = table.next(); row != null; row = table.next()) {
                try {
                    rows.add(row.name(sku) + "=" + row.wholeNumber(quantity));
                } catch (CellException e) {
                    rows.add(row.line() + ": " + e.reason());
                }
            }
        }
        return rows;
    }

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                CLEAN.replace("\n", "\r"),
                "\uFEFF" + CLEAN.replace("\n", "\r\n").replace("sku", "\"sku\""),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                CLEAN.replace(",", " , "),
                CLEAN.replace("\n", ",\n"),
                "sep=;\n" + CLEAN.replace(',', ';'),
                "Stock, January\n,,\n\nBy:,Li\n" + CLEAN + " \n,,\n\n",
                CLEAN + "\uFEFFSKU,Note,Quantity\n",
                CLEAN.replace("sku,note,quantity", " S.K.U. ,count,QTY (pcs)"),
                CLEAN.replace("sku,note,quantity", "商品编码,备注,数量（件）"),
                CLEAN.replace("0077", "'0077").replace("1500", "1.500E+03"),
                CLEAN.replace("0077", "=\"0077\"").replace("1500", "\"1,500.00\""),
                CLEAN.replace("0077", "\u00A00077\t").replace("1500", "１５００"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void givesTheSameRows(String text) throws IOException {
        assertThat(read(text)).containsExactly("0077=5", "TRAY 12\" oak=1500");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sku,qty     | a,"1,500"      | a=1500
            sku,qty     | a,12.0000      | a=12
            sku,qty     | a,'-3          | a=-3
            sku,qty     | 'Tis,1         | 'Tis=1
            sku;qty     | a;1 500,00     | a=1500
            sku;qty     | a;1.500.000    | a=1500000
            sku;qty     | a;0,000        | a=0
            sku;数量    | a;2,000        | a=2000
            sku;qty     | a;2,000        | 2: qty "2,000" could be 2000 or 2; say which with --decimal-mark
            sku,qty     | a,2.000        | 2: qty "2.000" could be 2 or 2000; say which with --decimal-mark
            sku,qty     | a,"1,5"        | 2: qty "1,5" is not a whole number
            sku,qty     | a,1 5          | 2: qty "1 5" is not a number
            sku,qty     | a,NaN          | 2: qty "NaN" is not a number
            sku,qty     | a,1e99         | 2: qty "1e99" is too large
            sku,qty     | a              | 2: qty is blank
            sku,qty     | a,1,500        | 2: the row has more cells than the header
            sku,qty,bin | a,1,500,       | 2: the row has more cells than the header
            sku,qty     | 4.00638E+12,1  | 2: sku "4.00638E+12" is a long code that a spreadsheet has rounded
            sku,qty     | '#N/A,1        | #N/A=1
            qty,sku     | 1,#N/A         | 2: sku "#N/A" is a spreadsheet's error
            sku,qty     | Caf\uFFFD,1    | 2: sku "Caf\uFFFD" has a character that was lost
            sku,qty     | 合计,9         | 2: sku "合计" marks a row of totals
            """)
    void aCellIsReadRightOrRefusedWithItsCause(String header, String row, String expected) throws IOException {
        String read = read(header + "\n" + row).get(0);

        assertThat(expected.startsWith("2: ") ? read.substring(0, Math.min(read.length(), expected.length())) : read)
                .isEqualTo(expected);
    }

    @Test
    void theDecimalMarkSettlesAnAmbiguousNumber() throws IOException {
        Path path = file("sku;qty\na;2,000\nb;3.000\n", UTF_8, UTF_8).path();

        assertThat(read(new TableFile(path, UTF_8, null, ',', ZoneOffset.UTC))).containsExactly("a=2", "b=3000");
        assertThat(read(new TableFile(path, UTF_8, null, '.', ZoneOffset.UTC))).containsExactly("a=2000", "b=3");
    }

    @Test
    void linesAreCountedAsAnEditorCountsThem() throws IOException {
        assertThat(read("Title\n\nsku,note,qty\na,\"two\r\nlines\",1\n\nb,,x\u001B\n"))
                .containsExactly("a=1", "7: qty \"x<U+001B>\" is not a number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                           | is empty
            Title/sku;amount/a;1         | line 2 has "sku", "amount", but no quantity column
            sku,qty,Quantity/a,1,2       | more than one quantity column on line 1: "qty" and "Quantity"
            sku,qty,note/a,1,"12 in/b,2, | has a quote on line 2 that is never closed
            sku,qty/a,1/"b"c,2           | is not CSV from line 3
            sku,qty/a,1/qty,sku/2,3      | has a second table, with other columns, from line 3
            """)
    void aFileThatCannotBeTrustedIsRefused(String lines, String cause) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"GBK,卫衣", "windows-1252,Café", "UTF-16,卫衣", "x-UTF-16LE-BOM,卫衣", "UTF-16LE,mug"})
    void anotherEncodingIsReadIfNamedAndNeverGarbled(Charset encoding, String sku) throws IOException {
        String text = "sku,qty\n" + "a,1\n".repeat(5000) + sku + ",2\n";

        assertThat(read(file(text, encoding, encoding))).last().isEqualTo(sku + "=2");
        assertThatThrownBy(() -> read(file(text, encoding, UTF_8))).hasMessageContaining("--encoding");
    }

    @Test
    void aFileMarkedAsUtf8IsNotReadAsSomethingElse() {
        assertThatThrownBy(() -> read(file("\uFEFFnote,sku,qty\n,Café,1\n", UTF_8, Charset.forName("windows-1252"))))
                .hasMessageContaining("is marked as UTF-8");
    }
}
