package io.holdfast.replay;

import static io.holdfast.replay.ClockedShop.lines;
import static io.holdfast.replay.ClockedShop.minute;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.Ship;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Progress;
import io.holdfast.replay.playback.Source;
import io.holdfast.replay.reconcile.Exports;
import io.holdfast.replay.reconcile.Reconciliation;
import io.holdfast.tables.TableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReconciliationTest {
    private static final int SEEDS = Integer.getInteger("holdfast.seeds", 6);
    private static final int ORDERS = 400;
    private static final int SKUS = 40;

    @TempDir
    Path folder;

    private final List<String> orders = new ArrayList<>(List.of("Order No,SKU,Qty,Status"));
    private final List<String> payments = new ArrayList<>(List.of("Transaction ID,Order No,Status,Amount"));
    private final List<String> stock = new ArrayList<>(List.of("SKU,Warehouse,On hand"));
    private final List<String> planted = new ArrayList<>();

    /** The exports come from the test's own account of what it did, over five days, so the engine forgets most orders. */
    @ParameterizedTest
    @MethodSource("seeds")
    void everyPlantedDifferenceIsFoundAndNoOther(int seed) throws IOException {
        Random random = new Random(seed);
        int faultPercent = seed == 0 ? 0 : 25;
        long[] onHand = new long[SKUS];
        try (ClockedShop shop = new ClockedShop(folder.resolve("data"))) {
            for (int sku = 0; sku < SKUS; sku++) {
                onHand[sku] =
                        shop.receive("r" + sku, "sku-" + sku, 1000).value().onHand();
            }
            for (int i = 0; i < ORDERS; i++) {
                int sku = random.nextInt(SKUS);
                int units = 1 + random.nextInt(4);
                String status = List.of("paid", "shipped", "cancelled", "refunded", "expired")
                        .get(random.nextInt(5));
                trade(shop, "o" + i, "sku-" + sku, units, status);
                onHand[sku] -= status.equals("shipped") ? units : 0;
                export(
                        "o" + i,
                        "sku-" + sku,
                        units,
                        status,
                        random.nextInt(100) < faultPercent ? random.nextInt(7) : -1);
                shop.passMinutes(18);
            }
            for (int sku = 0; sku < SKUS; sku++) {
                int fault = random.nextInt(100) < faultPercent ? random.nextInt(3) : -1;
                plant(fault == 0, "STOCK_NOT_IN_EXPORT sku-" + sku);
                plant(fault > 0, "STOCK_QUANTITY sku-" + sku);
                if (fault != 0) {
                    stock.add("sku-" + sku + ",main," + (onHand[sku] + (fault == 1 ? 1 : fault == 2 ? -200 : 0)));
                }
            }
        }

        assertThat(reconcile(Optional.empty(), orders, payments, stock).rows())
                .map(row -> row.get(0) + " " + (row.get(1).equals("") ? row.get(2) : row.get(1)))
                .containsExactlyInAnyOrderElementsOf(planted)
                .hasSizeGreaterThanOrEqualTo(faultPercent);
    }

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    private static void trade(ClockedShop shop, String order, String sku, int units, String status) {
        shop.reserve(order, OrderLine.of(sku, units).withPrice(1000)).value();
        if (List.of("paid", "shipped", "refunded").contains(status)) {
            shop.confirm(order).value();
        }
        if (status.equals("shipped")) {
            shop.call(Ship.of("s" + order, order)).value();
        } else if (status.equals("cancelled") || status.equals("refunded")) {
            shop.call(Cancel.of(order)).value();
        }
    }

    private void export(String order, String sku, int units, String status, int fault) {
        boolean sold = status.equals("paid") || status.equals("shipped");
        String payment = "," + order + ",paid," + units * 10 + ".00";
        if (!plant(sold && fault == 0, "ORDER_NOT_IN_EXPORT " + order)) {
            int listed = plant(sold && fault == 1, "ORDER_QUANTITY " + order) ? units + 1 : units;
            String said = plant(fault == 2, "ORDER_STATUS " + order) ? (sold ? "cancelled" : "paid") : status;
            orders.add(String.join(",", order, sku, Integer.toString(listed), said));
        }
        if (plant(fault == 3, "ORDER_NOT_IN_LEDGER ghost-" + order)) {
            orders.add("ghost-" + order + "," + sku + ",1,paid");
        }
        payments.add("f" + order + "," + order + ",failed,1.00");
        if ((sold || status.equals("refunded")) && !plant(sold && fault == 4, "CONFIRMED_NOT_PAID " + order)) {
            payments.add("p" + order + payment);
            payments.add("p" + order + payment);
        }
        if (plant(sold && fault == 5, "PAID_TWICE " + order)
                || plant(status.equals("expired") && fault == 5, "PAID_NOT_CONFIRMED " + order)) {
            payments.add("again" + order + payment);
        }
        if (status.equals("refunded")
                ? !plant(fault == 6, "REFUND_DUE " + order)
                : plant(sold && fault == 6, "REFUNDED_NOT_RELEASED " + order)) {
            payments.add("r" + order + payment.replace("paid", "refund"));
        }
    }

    private boolean plant(boolean happens, String difference) {
        return happens && planted.add(difference);
    }

    private void smallSale() throws IOException {
        try (ClockedShop shop = new ClockedShop(folder.resolve("data"))) {
            shop.call(SetLocation.of("east")).value();
            Stream.of("mug", "0077", "cap", "pen")
                    .forEach(sku -> shop.receive(sku, sku, 20).value());
            trade(shop, "yesterday", "pen", 1, "shipped");
            shop.passMinutes(24 * 60);
            trade(shop, "a", "mug", 3, "paid");
            trade(shop, "late", "pen", 1, "unpaid");
            shop.passMinutes(5);
            shop.confirm("late").value();
            trade(shop, "after", "pen", 2, "shipped");
        }
    }

    @Test
    void eachDifferenceHasItsLikelyCause() throws IOException {
        smallSale();

        Listing found = reconcile(
                minute(24 * 60 + 1),
                List.of("订单号,订单状态,下单时间", "A,已付款,2030-01-02 00:00", "late,已付款,", "after,已发货,2030-01-02 00:05"),
                List.of("order,amount", "a,30", "late,10"),
                List.of("sku,location,qty", "mug,main,17", "77,main,20", "cap,main,15", "cap,east,5", "pen,main,17"));

        assertThat(lines(found))
                .satisfiesExactly(
                        line -> assertThat(line).contains("ORDER_NOT_IN_LEDGER A", "Spelling: the ledger has \"a\""),
                        line -> assertThat(line)
                                .contains("ORDER_STATUS late", "HELD PAID Timing", "CONFIRMED at 2030-01-02T00:05:00Z"),
                        line -> assertThat(line).contains("PAID_NOT_CONFIRMED late", "Timing"),
                        line -> assertThat(line).contains("mug main 2 20 17", "equals the paid units"),
                        line -> assertThat(line).contains("STOCK_NOT_IN_LEDGER  77", "Spelling: \"0077\""),
                        line -> assertThat(line).contains("cap main", "opposite at \"east\""),
                        line -> assertThat(line).contains("cap east", "opposite at \"main\""),
                        line -> assertThat(line).contains("pen main", "Timing", "(SHIPPED)"),
                        line -> assertThat(line).contains("STOCK_NOT_IN_EXPORT  0077", "Spelling: \"77\""));
    }

    @Test
    void aStatusOnTheFirstRowAloneAndStockWithoutLocationsAreUnderstood() throws IOException {
        smallSale();

        assertThat(reconcile(
                                Optional.empty(),
                                List.of(
                                        "Order,Financial Status,Fulfillment Status,Lineitem sku,Lineitem quantity",
                                        "a,paid,unfulfilled,mug,1",
                                        "a,,,mug,2",
                                        "late,paid,,pen,1",
                                        "after,paid,fulfilled,pen,2"),
                                List.of(),
                                List.of("sku,stock", "mug,12", "mug,8", "0077,20", "cap,20", "pen,17", "new,0"))
                        .rows())
                .isEmpty();
    }

    @Test
    void aGivenLocationRenamesOneAndNeverAddsUpTwo() throws IOException {
        smallSale();
        Source source = Source.offline(folder.resolve("data"), Progress.UNWATCHED);
        Function<String, Exports> ofEast = name -> new Exports(
                Optional.empty(),
                Optional.empty(),
                Optional.of(TableFile.of(folder.resolve(name), UTF_8)),
                Map.of(),
                Optional.of("east"),
                2,
                false);
        file("one.csv", List.of("sku,location,qty", "mug,WH-2,0", "cap,WH-2,1"));
        file("two.csv", List.of("sku,location,qty", "mug,WH-2,0", "cap,WH-3,1"));

        assertThat(lines(new Reconciliation(ofEast.apply("one.csv"), Optional.empty())
                        .against(source, Optional.empty())))
                .singleElement()
                .asString()
                .startsWith("STOCK_QUANTITY  cap east 3 0 1");
        assertThatThrownBy(() -> new Reconciliation(ofEast.apply("two.csv"), Optional.empty()))
                .hasMessageContaining("line 3: location \"WH-3\" is a second");
    }

    @Test
    void aRefundAfterShippingNeedsItsReturn() throws IOException {
        try (ClockedShop shop = new ClockedShop(folder.resolve("data"))) {
            shop.receive("r", "mug", 5).value();
            Stream.of("back", "kept").forEach(order -> trade(shop, order, "mug", 1, "shipped"));
            shop.call(Return.of("b", Goods.of("mug", 1)).withOrder("back")).value();
        }

        assertThat(lines(reconcile(
                        Optional.empty(),
                        List.of("order,status", "back,refunded", "kept,refunded"),
                        List.of(),
                        List.of())))
                .singleElement()
                .asString()
                .contains("ORDER_STATUS kept", "no return is recorded");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | order,status;a,paid;late,lost          | at line 3: status "lost" is not a status
            0 | order,sku,qty;a,mug,1.5                | at line 2: qty "1.5"
            0 | order,status;a,paid;a,cancelled        | differs from what line 2 says
            0 | order,status;x,paid;y,paid             | no order that the ledger knows, from "x" on line 2
            0 | order,status                           | has no rows below its header
            0 | order,transaction id,status;a,1,paid   | is not an order export
            1 | order,sku,status;a,mug,paid            | is not a payment export
            1 | order,amount;a,ten                     | at line 2: amount "ten"
            1 | sku,qty;mug,1                          | no order column
            2 | order,sku,qty;a,mug,3                  | is not a warehouse export
            2 | sku,qty;mug,                           | at line 2: qty is blank
            2 | sku,location,qty;mug,WH-1,3            | name that with --location
            2 | sku,location,qty;mug,main,3;cap,MAIN,1 | "MAIN" on line 3, which the ledger spells "main"
            """)
    void aWrongExportIsRefusedWithItsLineAndCause(int kind, String text, String message) throws IOException {
        smallSale();
        List<List<String>> files = new ArrayList<>(Collections.nCopies(3, List.of()));
        files.set(kind, List.of(text.split(";")));

        assertThatThrownBy(() -> reconcile(Optional.empty(), files.get(0), files.get(1), files.get(2)))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll(".csv", message);
    }

    private Listing reconcile(
            Optional<Instant> at, List<String> orderRows, List<String> paymentRows, List<String> stockRows)
            throws IOException {
        Exports exports = new Exports(
                file("orders.csv", orderRows),
                file("payments.csv", paymentRows),
                file("stock.csv", stockRows),
                Map.of(),
                Optional.empty(),
                2,
                false);
        return new Reconciliation(exports, at)
                .against(Source.offline(folder.resolve("data"), Progress.UNWATCHED), Optional.empty());
    }

    private Optional<TableFile> file(String name, List<String> rows) throws IOException {
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new TableFile(Files.write(folder.resolve(name), rows), UTF_8, null, null, ZoneOffset.UTC));
    }
}
