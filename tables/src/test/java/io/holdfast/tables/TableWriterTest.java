package io.holdfast.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableWriterTest {
    private static final List<String> PIECES = List.of(
            "'",
            "=",
            "\"",
            "-",
            "+",
            "@",
            "0",
            "077",
            "1234567890123456789",
            "E+12",
            "1",
            ",",
            ";",
            "a b",
            "Total",
            "#N/A",
            "MAR",
            "TRUE",
            "_x0041_",
            "_x0041",
            "\uFFFD",
            "\uFFFF",
            "卫",
            "😀",
            "<&>",
            "e\u0301");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anyNameComesBackExactly(boolean workbook, @TempDir Path directory) throws IOException, CellException {
        Random random = new Random(7);
        List<String> names = Stream.generate(() -> random.ints(1 + random.nextInt(4), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(joining()))
                .limit(20_000)
                .toList();
        Instant time = Instant.parse("2030-01-01T00:00:00.001Z");
        Path path = directory.resolve("table");
        try (OutputStream out = Files.newOutputStream(path)) {
            List<String> headings = List.of("sku", "quantity", "time");
            TableWriter table = workbook ? TableWriter.xlsx(out, headings) : TableWriter.csv(out, headings);
            for (int i = 0; i < names.size(); i++) {
                table.text(names.get(i)).number(i).time(time.plusMillis(i)).endRow();
            }
            table.finish();
        }

        try (Table table = Table.open(TableFile.of(path, UTF_8), ShopColumns.SKU)) {
            for (int i = 0; i < names.size(); i++) {
                Row row = requireNonNull(table.next());
                assertThat(List.of(row.name(0), row.wholeNumber(1), row.time(2)))
                        .containsExactly(names.get(i), (long) i, time.plusMillis(i));
            }
            assertThat(table.next()).isNull();
        }
    }

    @Test
    void csvGuardsWhatASpreadsheetWouldRunOrConvert() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TableWriter table = TableWriter.csv(out, List.of("sku"));
        for (String text : "=1+1 +1 -1 @A1 ＝1 0077 4006381333931 1E5 1-2 MAR1 true 77 MUG-01 卫衣".split(" ", -1)) {
            table.text(text).endRow();
        }
        table.finish();

        assertThat(out.toString(UTF_8).replace("\r\n", " "))
                .isEqualTo("\uFEFFsku '=1+1 '+1 '-1 '@A1 '＝1 '0077 '4006381333931 '1E5 '1-2 'MAR1 'true 77 MUG-01 卫衣 ");
    }
}
