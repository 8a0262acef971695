package io.holdfast.perf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.protocol.message.OrderLine;
import io.holdfast.tables.TableFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderExportTest {
    private static final String CLEAN =
            "InvoiceNo,StockCode,Description,Quantity\n1,0077,\"Mug, large\",6\n2,85123a,Tea,1200\n1,77,Jam,2\nC3,77,Jam,-1\n";

    @TempDir
    Path directory;

    private OrderExport read(String text, Charset written, Charset read) throws IOException {
        return OrderExport.read(
                List.of(TableFile.of(Files.writeString(directory.resolve("orders.csv"), text, written), read)));
    }

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                CLEAN,
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(",", " , "),
                "December orders\n,,,\n\n" + CLEAN + ",,,\n",
                CLEAN.replace("InvoiceNo,StockCode,Description,Quantity", "ORDER ID,sku,name,Qty"),
                CLEAN.replace("InvoiceNo,StockCode,Description,Quantity", "订单号,商品编码,商品名称,数量"),
                CLEAN.replace("1200", "\"1,200\"").replace(",6\n", ",6.0\n"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void givesTheSameOrders(String text) throws IOException {
        OrderExport export = read(text, UTF_8, UTF_8);

        assertThat(export.orders())
                .containsExactly(
                        Map.entry("1", List.of(OrderLine.of("0077", 6), OrderLine.of("77", 2))),
                        Map.entry("2", List.of(OrderLine.of("85123a", 1200))));
        assertThat(export.rowsLeftOut()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.200", "1,200", "2.5", "many", ""})
    void namesTheLineOfAQuantityThatIsNotPlain(String quantity) {
        assertThatThrownBy(() -> read(CLEAN.replace(',', ';').replace("1200", quantity), UTF_8, UTF_8))
                .hasMessageContaining("line 3: Quantity " + (quantity.isEmpty() ? "is blank" : "\"" + quantity + "\""));
    }

    @Test
    void anotherEncodingIsReadIfNamedAndNeverGarbled() throws IOException {
        Charset gbk = Charset.forName("GBK");
        String text = "订单号,商品编码,数量\n1,卫衣,2\n";

        assertThat(read(text, gbk, gbk).orders().get("1")).containsExactly(OrderLine.of("卫衣", 2));
        assertThatThrownBy(() -> read(text, gbk, UTF_8)).hasMessageContaining("--encoding");
    }

    @Test
    void aFileWithoutTheColumnsIsRefused() {
        assertThatThrownBy(() -> read("sku,quantity\nmug,1\n", UTF_8, UTF_8)).hasMessageContaining("has no header row");
    }
}
