package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code import} makes of a file, with no server. */
class DryRunTest {
    static final Path SAMPLES = Path.of("src/test/resources/stock-files");

    private static final Map<String, String> RIGHT = Map.of(
            "plain.csv", "MUG-01/main/120, 0077/main/5, 77/main/9, Café crème 250 g/west/1500",
            "shopify-long.csv", "MUG-01/East Depot/20, TRAY 12\" oak/East Depot/0",
            "shopify-wide.csv", "MUG-01/East Depot/20, 00451/East Depot/3, 00451/West Depot/8, JAM/West Depot/0",
            "magento.csv", "MUG-01/default/12, MUG-01/north/0",
            "woocommerce.csv", "MUG-01/main/14, CAP/main/0",
            "excel-zh.csv", "EJ-001/上海仓/2000, 卫衣-黑-L/北京仓/2");

    private static final Map<String, UnaryOperator<String>> FORMS = Map.of(
            "as it is", text -> text,
            "semicolons", text -> separated(text, ";"),
            "tabs", text -> separated(text, "\t"),
            "spaces", text -> separated(text, " , "),
            "title and empty rows",
                    text -> "Stock report\n,,\n" + text.replace("\uFEFF", "").replace("\n", "\n\n,,,\n"),
            "old Mac line ends", text -> text.replaceAll("\r?\n", "\r"),
            "capital keywords",
                    text -> Pattern.compile("^.*|not stocked|parent")
                            .matcher(text)
                            .replaceAll(found -> found.group()
                                    .toUpperCase(Locale.ROOT)
                                    .replace(" DEPOT", " Depot")
                                    .replace("EAST", "East")
                                    .replace("WEST", "West")));

    @TempDir
    Path directory;

    private static String separated(String text, String separator) {
        return text.replaceAll("(?m),(?=([^\"\n]*\"[^\"\n]*\")*[^\"\n]*$)", separator);
    }

    private static Run dryRun(Path file, String... options) {
        return Run.of(Stream.concat(Stream.of("import", file.toString(), "--dry-run", "--json"), Stream.of(options))
                .toArray(String[]::new));
    }

    private Run dryRun(String text, String... options) throws IOException {
        return dryRun(Files.writeString(directory.resolve("file.csv"), text), options);
    }

    private static String rows(Run run) {
        return run.json()
                .get("rows")
                .valueStream()
                .map(row -> row.valueStream().map(JsonNode::asText).collect(joining("/")))
                .collect(joining(", "));
    }

    static List<String> listed(Run run) {
        return run.json()
                .get("skipped")
                .valueStream()
                .map(row -> row.get("line") + " " + row.get("reason").asText().replace("\"", ""))
                .toList();
    }

    static Stream<Arguments> samplesInEveryForm() {
        return RIGHT.keySet().stream()
                .sorted()
                .flatMap(sample -> FORMS.keySet().stream().sorted().map(form -> Arguments.of(sample, form)));
    }

    @ParameterizedTest
    @MethodSource("samplesInEveryForm")
    void aSampleLoadsTheSameInEveryForm(String sample, String form) throws IOException {
        Charset encoding = sample.contains("zh") ? Charset.forName("GBK") : UTF_8;
        String text = FORMS.get(form).apply(Files.readString(SAMPLES.resolve(sample), encoding));

        Run run = dryRun(Files.writeString(directory.resolve(sample), text, encoding), "--encoding", encoding.name());

        assertThat(rows(run)).isEqualTo(RIGHT.get(sample));
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void theSamplesListWhatTheyLeaveOut() {
        assertThat(listed(dryRun(SAMPLES.resolve("shopify-long.csv"))))
                .containsExactly(
                        "3 MUG-01 at West Depot is not stocked there",
                        "4 TRAY 12 oak at East Depot: Available (not editable) -3 is negative, and was loaded as 0",
                        "5 SKU is blank");
        assertThat(listed(dryRun(SAMPLES.resolve("shopify-wide.csv"))))
                .containsExactly(
                        "2 MUG-01 at West Depot is not stocked there",
                        "4 JAM at East Depot has different figures on lines 4 and 5, so none was loaded",
                        "5 JAM at East Depot has different figures on lines 4 and 5, so none was loaded");
        assertThat(listed(dryRun(SAMPLES.resolve("magento.csv"))))
                .containsExactly("4 ROPE at default: quantity 10.5500 is not a whole number");
        assertThat(listed(dryRun(SAMPLES.resolve("woocommerce.csv"))))
                .containsExactly(
                        "3 EBOOK at main: Stock is blank, which means untracked, not 0",
                        "4 TEE-S at main has its stock kept on the parent product",
                        "5 CAP at main: Stock '-3 is negative, and was loaded as 0");
    }

    @Test
    void theManualsFilesLoadWhole() throws IOException {
        List<String> files = Pattern.compile("(?s)```csv\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/files.md")))
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(rows(dryRun(files.get(0), "--kind", "routes")))
                .isEqualTo("east/coast/30/450/true, east/islands/false");
        assertThat(dryRun(files.get(1), "--kind", "orders").json().findValuesAsText("sku"))
                .containsExactly("mug", "mug", "tea");
    }

    @ParameterizedTest
    @ValueSource(strings = {"import", "export"})
    void helpHasAnExample(String command) {
        assertThat(Run.of(command, "--help").out()).contains("Example", "holdfast " + command + " stock.", "--json");
    }

    @Test
    void theJsonHasItsFixedShape() throws IOException {
        assertThat(dryRun("sku,qty\nmug,2\n,3\n").out().strip())
                .isEqualTo(
                        "{\"rows\":[{\"sku\":\"mug\",\"location\":\"main\",\"quantity\":2}],\"skipped\":[{\"line\":3,\"reason\":\"sku is blank\"}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Artikel;Lager;Bestand/a;Ost;2      | --sku-column artikel --location-column Lager --quantity-column Bestand | a/Ost/2 |
            sku,east,west,price/a,1,2,9        | --location-columns east,west | a/east/1, a/west/2 |
            Handle,HS Code,SKU,Warehouse,Stock/h,,a,1,2 | | a/Warehouse/1, a/Stock/2 |
            source_code,sku,status,quantity/x,a,1.0,2/x,b,0.0,3 | | a/x/2, b/x/0 |
            sku,qty/a,1                        | --location west | a/west/1 |
            sku,warehouse,qty/a,east,1/b,,2    |   | a/east/1 | 3 warehouse is blank
            sku,available,on hand/a,1,2        |   | a/main/2 |
            sku,status,qty/a,0,2               |   | a/main/2 |
            sku,qty,is_in_stock/a,2,0/b,3,1    |   | a/main/0, b/main/3 |
            sku,qty/a,5/b,1/a,5                |   | a/main/5, b/main/1 | 4 a at main repeats line 2, and was not added to it
            sku,qty/a,1/b,1000000001           |   | a/main/1 | 3 b at main: qty 1000000001 is more than 1000000000
            sku,qty/a,1/"b/c",2                |   | a/main/1 | 3 sku b<U+000A>c has a control character
            sku,qty,as of/a,1,2030-01-31/b,2,  |   | a/main/1 | 3 b at main: as of is blank
            Handle,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty/h,a,shopify,1/h,b,,0 | | a/main/1 | 3 b at main: Variant Inventory Tracker is blank
            Handle,SKU,Available,On hand (new)/h,a,1,/h,b,2,9 | | a/main/1 | 3 b at main: On hand (new) 9 was filled in
            """)
    void otherStockFiles(String lines, String options, String rows, String listed) throws IOException {
        Run run = dryRun(lines.replace('/', '\n'), options == null ? new String[0] : options.split(" "));

        assertThat(rows(run)).isEqualTo(rows);
        assertThat(listed(run)).hasSize(listed == null ? 0 : 1).allMatch(entry -> entry.startsWith(listed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sku,amount/a,1           | --kind stock               | 1 | no quantity column (name one with --quantity-column)
            sku,qty/a,1              | --location-column Lager    | 1 | no column "Lager" (--location-column)
            sku,qty/a,many           | --kind stock               | 1 | every row was left out
            sku,qty/a,1              | --as-of 01/02/2030         | 2 | could have the day or the month first
            sku,qty/a,1              | --status paid              | 2 | are for --kind orders
            order,sku,qty/1,a,1      | --kind orders              | 1 | does not say which orders are paid
            order,sku,qty/1,a,1      | --kind stock               | 1 | --kind orders
            """)
    void aFailureNamesItsCause(String lines, String options, int exitCode, String cause) throws IOException {
        Run run = dryRun(lines.replace('/', '\n'), options.split(" "));

        assertThat(run.err()).contains(cause);
        assertThat(run.exitCode()).isEqualTo(exitCode);
    }

    @Test
    void contradictionsAreFoundAcrossALargeFile() throws IOException {
        String rows = IntStream.range(0, 30_000)
                .mapToObj(i -> "sku-" + i + "," + i + "\n")
                .collect(joining());

        Run run = dryRun("sku,qty\n" + rows + "sku-7,8\n");

        assertThat(run.out().split("\"sku\":", -1)).hasSize(30_000);
        assertThat(run.out())
                .contains("{\"sku\":\"sku-29999\",\"location\":\"main\",\"quantity\":29999}]", "on lines 9 and 30002")
                .doesNotContain("\"sku-7\",");
    }

    @Test
    void routesHaveTheirCostsInMinorUnits() throws IOException {
        Run run = dryRun(
                "仓库,区域,距离（公里）,运费,是否配送\n上海仓,华东,30,12.5,是\n上海仓,西北,\"2,400\",,否\n北京仓,华东,-1,,\n北京仓,海外,,,否\n",
                "--kind",
                "routes");

        assertThat(rows(run)).isEqualTo("上海仓/华东/30/1250/true, 上海仓/西北/2400/false, 北京仓/海外/false");
        assertThat(listed(run)).containsExactly("4 距离（公里） -1 is negative");
    }

    @Test
    void anOrderIsGatheredFromItsRowsAndLoadsWholeOrNotAtAll() throws IOException {
        Run run = dryRun("""
                order,sku,quantity,status
                A,mug,2,paid
                B,mug,1,unpaid
                C,mug,1,paid
                A,tea,1,
                C,tea,1.5,paid
                D,mug,1,shipped
                E,mug,1,lost
                B,tea,-1,unpaid
                """, "--kind", "orders");

        assertThat(run.json().get("rows").toString().replace("\"", ""))
                .isEqualTo(
                        "[{order:A,paid:true,lines:[{sku:mug,quantity:2},{sku:tea,quantity:1}]},{order:B,paid:false,lines:[{sku:mug,quantity:1}]}]");
        assertThat(listed(run))
                .containsExactly(
                        "4 order C is left out whole, because line 6 cannot be read",
                        "6 quantity 1.5 is not a whole number",
                        "7 order D has shipped or ended",
                        "8 status lost is not known as paid, unpaid, shipped or cancelled",
                        "9 quantity -1 is not a sale");
    }

    @Test
    void anOrderPastTheLimitIsLeftOut() throws IOException {
        Run run = dryRun(
                "order,sku,qty\n" + "A,mug,1\n".repeat(2048) + "B,mug,1\n".repeat(2049),
                "--kind",
                "orders",
                "--status",
                "paid");

        assertThat(run.json().at("/rows/0/lines")).hasSize(2048);
        assertThat(listed(run)).hasSize(2049).endsWith("4098 order B has more than 2048 rows");
    }

    @Test
    void shopifysOrdersKeepOnlyWhatIsStillToShip() throws IOException {
        Run run = dryRun("""
                Name,Financial Status,Fulfillment Status,Lineitem quantity,Lineitem price,Lineitem sku,Lineitem fulfillment status,Cancelled at
                #1001,paid,partial,1,9.00,mug,fulfilled,
                #1001,,,2,4.50,tea,pending,
                #1002,paid,unfulfilled,1,9.00,mug,pending,2030-01-01 10:00:00 +0800
                #1002,,,1,4.50,tea,pending,
                """, "--kind", "orders");

        assertThat(run.json().get("rows").toString().replace("\"", ""))
                .isEqualTo("[{order:#1001,paid:true,lines:[{sku:tea,quantity:2,price:450}]}]");
        assertThat(listed(run)).extracting(entry -> entry.charAt(0)).containsExactly('2', '4', '5');
    }
}
