package io.holdfast.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetTableTest {
    @TempDir
    Path directory;

    private Path workbook(Consumer<Workbook> filling) throws IOException {
        Path path = directory.resolve("book");
        try (OutputStream out = Files.newOutputStream(path);
                Workbook book = new Workbook(out, "test", null)) {
            filling.accept(book);
        }
        return path;
    }

    private static Worksheet sheet(Workbook book, String name, Object... skus) {
        Worksheet sheet = book.newWorksheet(name);
        sheet.value(0, 0, "Stocktake");
        sheet.value(2, 1, "SKU");
        sheet.value(2, 3, "Qty");
        for (int i = 0; i < skus.length; i++) {
            if (skus[i] instanceof Number number) {
                sheet.value(3 + i, 1, number);
            } else {
                sheet.value(3 + i, 1, skus[i].toString());
            }
            sheet.value(3 + i, 3, 5);
        }
        return sheet;
    }

    @Test
    void cellsAreReadAsTheSheetShowsThem() throws IOException {
        Path path = workbook(book -> {
            Worksheet sheet =
                    sheet(book, "Stock", "0077", 77, 4.006381333931E12, 78, 1234567890123456789L, 47484, "sum", "part");
            sheet.style(6, 1).format("0000").set();
            sheet.style(8, 1).format("yyyy-mm-dd").set();
            sheet.value(9, 3, 11.999999999999998);
            sheet.style(9, 3).format("#,##0 \"pcs\";[Red]-0").set();
            sheet.value(10, 3, 1.234);
        });

        assertThat(CsvTableTest.read(TableFile.of(path, UTF_8)))
                .containsExactly(
                        "0077=5",
                        "77=5",
                        "4006381333931=5",
                        "0078=5",
                        "8: SKU \"1234567890123456789\" is kept as a number, which loses all digits after the 15th; format the column as text",
                        "9: SKU \"2030-01-01T00:00\" was made a date by the spreadsheet; format the column as text",
                        "sum=12",
                        "11: Qty \"1.234\" is not a whole number");
    }

    @Test
    void theOneVisibleSheetWithTheColumnsIsRead() throws IOException {
        Path path = workbook(book -> {
            book.newWorksheet("Notes").value(0, 0, "Read me");
            sheet(book, "Old", "old").setVisibilityState(VisibilityState.HIDDEN);
            sheet(book, "Stock", "mug");
        });

        assertThat(CsvTableTest.read(TableFile.of(path, UTF_8))).containsExactly("mug=5");
    }

    @Test
    void ofTwoSuchSheetsOneMustBeChosen() throws IOException {
        Path path = workbook(book -> List.of("East", "West").forEach(name -> sheet(book, name, name)));

        assertThatThrownBy(() -> CsvTableTest.read(TableFile.of(path, UTF_8)))
                .hasMessageContaining("--sheet from \"East\", \"West\"");
        assertThat(CsvTableTest.read(new TableFile(path, UTF_8, "west", null, ZoneOffset.UTC)))
                .containsExactly("West=5");
    }

    @Test
    void aWorkbookThatWasCutShortIsRefused() throws IOException {
        Path path = workbook(book -> sheet(book, "Stock", "mug"));
        Files.write(path, Arrays.copyOf(Files.readAllBytes(path), 900));

        assertThatThrownBy(() -> CsvTableTest.read(TableFile.of(path, UTF_8))).hasMessageContaining("is damaged");
    }
}
