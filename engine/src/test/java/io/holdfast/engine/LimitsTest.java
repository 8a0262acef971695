package io.holdfast.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.event.ActorChangedView;
import io.holdfast.engine.event.DemandRefusedView;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Replayer;
import io.holdfast.journal.JournalReader;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.ListOrders;
import io.holdfast.protocol.message.ListStock;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderPage;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Shipment;
import io.holdfast.protocol.message.SkuName;
import io.holdfast.protocol.message.StockLevel;
import io.holdfast.protocol.message.StockPage;
import io.holdfast.protocol.message.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LimitsTest {
    private static final OrderLine MUG = OrderLine.of("mug", 1);

    private TestShop shop;

    @BeforeEach
    void open(@TempDir Path directory) throws IOException {
        shop = new TestShop(directory);
        shop.receive("delivery", "mug", 1_000_000_000).value();
    }

    @AfterEach
    void close() {
        shop.close();
    }

    @Test
    void manyHoldLengthsExpireEachAtItsOwnTime() throws IOException {
        Random random = new Random(1);
        int[] holds = random.ints(30_000, 1, 101).toArray();
        Batch batch = new Batch();
        for (int i = 0; i < holds.length; i++) {
            batch.beginReserve(holds[i]).line("mug", 1).endReserve("order-" + i, null);
            if (random.nextInt(3) == 0) {
                int paid = random.nextInt(i + 1);
                batch.confirm("order-" + paid);
                holds[paid] = 0;
            }
        }
        shop.engine().call(batch);

        for (int second = 1; second <= 100; second++) {
            shop.pass(Duration.ofSeconds(1));
            int elapsed = second;
            assertThat(shop.getStock("mug").value().held())
                    .isEqualTo(
                            IntStream.of(holds).filter(hold -> hold > elapsed).count());
        }
        assertThat(shop.differenceFromJournal()).isEmpty();
    }

    @Test
    void holdsThatRanOutDuringAnOutageAreReleasedBeforeTheFirstCommand() throws IOException {
        Batch batch = new Batch();
        IntStream.range(0, 50_000).forEach(i -> batch.reserve("order-" + i, "mug", 1));
        shop.engine().call(batch);

        shop.restartAfter(Duration.ofHours(1));

        assertThat(shop.getStock("mug").value().held()).isZero();
    }

    @Test
    void aHoldExpiresOnTheRealClockWithNoTraffic(@TempDir Path other) throws Exception {
        try (HoldfastEngine engine = HoldfastEngine.open(other)) {
            engine.receive("delivery", "mug", 1).value();
            engine.reserve(Reserve.of("A", MUG).withHoldSeconds(1)).value();
            List<Class<?>> events = new ArrayList<>();
            while (!events.contains(OrderExpiredView.class)) {
                Thread.sleep(200);
                try (State state = new State()) {
                    Path journal = other.resolve("journal");
                    new JournalReader(journal)
                            .readAll(
                                    0,
                                    new Replayer(
                                            journal, state, Position.START, event -> events.add(event.getClass())));
                }
            }
            assertThat(engine.getStock("mug").value().available()).isEqualTo(1);
        }
    }

    @Test
    void atCapacityNewOrdersAreRefusedOldOnesFinishAndForgettingMakesRoom() {
        shop.setSettings(SetSettings.of().withCapacityBytes(100_000)).value();
        int placed = 0;
        while (shop.reserve("order-" + placed, MUG).isOk()) {
            placed++;
        }

        assertThat(placed).isBetween(300, 500);
        assertThat(shop.reserve("one-more", MUG).result()).isEqualTo(Result.CAPACITY);
        assertThat(shop.reserve("order-0", MUG).duplicate()).isTrue();
        assertThat(shop.cancel("overtaken").isOk()).isTrue();
        for (int i = 0; i < placed; i++) {
            shop.confirm(Confirm.of("order-" + i).withKey("payment-" + i)).value();
            shop.ship(Ship.of("parcel-" + i, "order-" + i)
                            .withLines(List.of(Units.of("mug", 1)))
                            .withOccurredAt(shop.now()))
                    .value();
        }
        shop.pass(Duration.ofHours(24).minusSeconds(1));
        assertThat(shop.reserve("one-more", MUG).result()).isEqualTo(Result.CAPACITY);
        shop.pass(Duration.ofSeconds(1));
        assertThat(shop.reserve("one-more", MUG).isOk()).isTrue();
    }

    @Test
    void theLargestOrderGoesThroughItsWholeLife() throws IOException {
        List<OrderLine> lines = IntStream.range(0, 2048)
                .mapToObj(i -> OrderLine.of(String.format("%0128d", i), 1))
                .toList();
        Batch deliveries = new Batch();
        lines.forEach(line -> deliveries.add(Receive.of("for-" + deliveries.size(), line.sku(), 2)));
        shop.engine().call(deliveries);
        List<OrderLine> doubled =
                lines.stream().map(line -> OrderLine.of(line.sku(), 2)).toList();

        assertThat(shop.reserve(Reserve.of("A", lines).withKey("r")).value().lines())
                .hasSize(2048);
        Reservation amended = shop.amend("a", "A", doubled).value();
        shop.restart();
        assertThat(shop.amend("a", "A", doubled)).isEqualTo(new Reply.Accepted<>(Result.OK, true, amended));
        shop.confirm("A").value();
        assertThat(shop.ship("s", "A").value().shipped()).isEqualTo(4096);
        assertThat(shop.reserve("B", Collections.nCopies(2049, MUG)).message())
                .isEqualTo("lines must be a list of 1 to 2048 entries");
        assertThat(shop.differenceFromJournal()).isEmpty();
    }

    @Test
    void aLatePaymentIsNotRefusedForStockThatOnlyWaitsToBeSwept() {
        shop.receive("one", "rare", 1).value();
        shop.reserve(Reserve.of("A", OrderLine.of("rare", 1)).withHoldSeconds(1))
                .value();
        shop.pass(Duration.ofSeconds(1));
        Batch batch = new Batch();
        IntStream.range(0, 100_000).forEach(i -> batch.reserve("order-" + i, "mug", 1));
        shop.engine().call(batch.reserve("B", "rare", 1));

        shop.jump(Duration.ofHours(1));

        Reply<Confirmation> reply;
        do {
            reply = shop.confirm("A");
        } while (reply.result() == Result.UNAVAILABLE);
        assertThat(reply.value().reclaimed()).isTrue();
    }

    @Test
    void aShipmentThatOvertookAPartialCancelIsRecordedWhole() {
        shop.receive("three", "rare", 3).value();
        shop.engine().call(new Batch().reserve("A", "rare", 3).confirm("A"));
        Ship fact = Ship.of("parcel", "A").withOccurredAt(shop.now());
        assertThat(shop.ship(fact.withLines(List.of(Units.of("rare", 4)))).result())
                .isEqualTo(Result.TOO_MANY);
        Cancel refund = Cancel.of("A").withLines(List.of(Units.of("rare", 1)));
        assertThat(shop.cancel(refund).message()).isEqualTo("key is required with lines");
        shop.cancel(refund.withKey("refund")).value();

        assertThat(shop.ship(fact.withLines(List.of(Units.of("rare", 3)))).value())
                .isEqualTo(new Shipment(OrderState.SHIPPED, 3, true));
        assertThat(shop.getStock("rare").value().available()).isZero();
    }

    @Test
    void aBatchWhoseRepliesPassTheirLimitHasTheRestRefused() {
        shop.reserve("large", Collections.nCopies(2048, MUG)).value();
        Batch batch = new Batch();
        IntStream.range(0, 50_000).forEach(i -> batch.add(GetOrder.of("large")));

        shop.engine().call(batch.reserve("last", "mug", 1));

        assertThat(batch.result(0)).isEqualTo(Result.OK);
        assertThat(batch.reply(50_000).message()).contains("passed 32 MiB");
        assertThat(shop.getOrder("last").result()).isEqualTo(Result.UNKNOWN_ORDER);
    }

    @Test
    void totalsPassThirtyTwoBits() {
        IntStream.range(0, 4)
                .forEach(i -> shop.receive("more-" + i, "mug", 1_000_000_000).value());
        shop.reserve("A", Collections.nCopies(5, OrderLine.of("mug", 1_000_000_000)))
                .value();

        assertThat(shop.getStock("mug").value().held()).isEqualTo(5_000_000_000L);
        assertThat(shop.cancel("A").value().released()).isEqualTo(5_000_000_000L);
    }

    @Test
    void pagesListEverythingOnce() {
        Batch batch = new Batch();
        IntStream.range(0, 250).forEach(i -> batch.add(Receive.of("k" + i, "sku-" + i, i + 1)));
        IntStream.range(0, 10_000).forEach(i -> batch.reserve("order-" + i, "mug", 1));
        shop.engine().call(batch.confirm("order-5").confirm("order-9999"));

        List<String> skus = new ArrayList<>();
        for (Integer cursor = 0; cursor != null; ) {
            StockPage page = shop.listStock(ListStock.of().withCursor(cursor)).value();
            page.stock().forEach(level -> skus.add(level.sku()));
            cursor = page.cursor();
        }
        List<String> paid = new ArrayList<>();
        for (Integer cursor = 0; cursor != null; ) {
            OrderPage page = shop.listOrders(
                            ListOrders.of().withState(OrderState.CONFIRMED).withCursor(cursor))
                    .value();
            page.orders().forEach(order -> paid.add(order.order()));
            cursor = page.cursor();
        }

        assertThat(skus).hasSize(251).doesNotHaveDuplicates().startsWith("mug", "sku-0");
        assertThat(paid).containsExactly("order-5", "order-9999");
        assertThat(shop.getStocks(SkuName.of("sku-7"), SkuName.of("mug"))
                        .value()
                        .stock())
                .extracting(StockLevel::available)
                .containsExactly(8L, 999_990_000L);
        assertThat(shop.listStock(ListStock.of().withCursor(Integer.MAX_VALUE))
                        .value()
                        .stock())
                .isEmpty();
    }

    @Test
    void theJournalNamesTheActorCountsRefusedDemandAndNeverHoldsABuyer(@TempDir Path other) throws IOException {
        try (TestShop small = new TestShop(other)) {
            small.receive("delivery", "tea", 3).value();
            small.engine()
                    .call(new Batch()
                            .beginReserve()
                            .line("tea", 2)
                            .endReserve("A", "13800138000")
                            .reserve("B", "tea", 4)
                            .reserve("C", "tea", 2));
        }
        List<String> seen = new ArrayList<>();
        Path journal = other.resolve("journal");
        try (State state = new State()) {
            Replayer replayer = new Replayer(journal, state, Position.START, event -> {
                if (event instanceof ActorChangedView actor) {
                    seen.add("as " + actor.actor());
                } else if (event instanceof DemandRefusedView demand) {
                    seen.add("refused " + demand.units());
                }
            });
            new JournalReader(journal).readAll(0, record -> {
                replayer.visit(record);
                assertThat(new String(record.bytes(), record.offset(), record.length(), UTF_8))
                        .doesNotContain("13800138000");
            });
        }

        assertThat(seen).containsExactly("as embedded", "as embedded", "as ", "refused 4");
    }
}
