package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Choice;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Count;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.ExplainRoute;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.LineStatus;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.LocationSummary;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Order;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.RouteEntry;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetLimit;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetRoute;
import io.holdfast.protocol.message.SetWeights;
import io.holdfast.protocol.message.Shelf;
import io.holdfast.protocol.message.TransferStatus;
import io.holdfast.protocol.message.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the model's small streams do not reach: explanations, lists, default durations, long queues and bad input. */
@Timeout(120)
class WarehouseTest {
    private static final int QUEUE = 20_000;

    private final BareShop shop = new BareShop();
    private int keys;

    @BeforeEach
    void declare() {
        shop.setLocation("east").value();
        shop.setLocation("west").value();
        shop.setRoute(SetRoute.of("east", "coast").withDistance(99).withCost(500))
                .value();
        shop.setRoute(SetRoute.of("west", "coast").withDistance(399).withCost(100))
                .value();
        shop.setRoute(SetRoute.of("west", "inland").withDistance(50)).value();
        shop.setRoute(SetRoute.of("main", "inland").withServes(false)).value();
    }

    @AfterEach
    void close() {
        shop.close();
    }

    private void stock(String sku, String location, int units) {
        shop.receive(Receive.of("key-" + keys++, sku, units).withLocation(location))
                .value();
    }

    private List<String> placed(Reserve order) {
        return shop.reserve(order).value().lines().stream()
                .map(line -> line.location() + " " + line.quantity())
                .toList();
    }

    private static Reserve toCoast(String id, OrderLine... lines) {
        return Reserve.of(id, lines).withRegion("coast");
    }

    @Test
    void weightsDecideAndTheChoiceIsExplained() {
        stock("fish", "east", 10);
        stock("fish", "west", 100);
        ExplainRoute question = ExplainRoute.of(OrderLine.of("fish", 1)).withRegion("coast");

        assertThat(shop.explainRoute(question).value().choices())
                .containsExactly(
                        new Choice(1, "west", Verdict.CHOSEN, false, "fish", 1, 399, 250, 1000, 1000, 775),
                        new Choice(1, "east", Verdict.LOWER_SCORE, false, "fish", 1, 99, 1000, 100, 1000, 640),
                        new Choice(1, "main", Verdict.NO_STOCK, false, "fish", 0, null, null, null, null, null));
        assertThat(shop.getStock("fish").value().held()).isZero();
        assertThat(placed(toCoast("A", OrderLine.of("fish", 1)))).containsExactly("west 1");

        shop.setPolicy(SetPolicy.of("fish").withCategory("fresh")).value();
        shop.setWeights(SetWeights.of("fresh").withDistance(70).withCover(20)).value();
        assertThat(placed(toCoast("B", OrderLine.of("fish", 1)))).containsExactly("east 1");
    }

    @Test
    void anOverdraftAvoidsALocationThatWouldEatItsMarginUnlessItIsTheOnlyOne() {
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.UNLIMITED)).value();
        stock("mug", "east", 1);
        stock("mug", "west", 1);
        assertThat(placed(toCoast("all", OrderLine.of("mug", 2)))).containsExactly("east 1", "west 1");
        OrderLine thin = OrderLine.of("mug", 1).withMargin(1249);

        assertThat(shop.explainRoute(ExplainRoute.of(thin).withRegion("coast"))
                        .value()
                        .choices())
                .extracting(Choice::location, Choice::verdict, Choice::overdraft)
                .containsExactly(
                        tuple("west", Verdict.CHOSEN, true),
                        tuple("main", Verdict.NEVER_STOCKED, true),
                        tuple("east", Verdict.TOO_COSTLY, true));
        assertThat(placed(toCoast("thin", thin))).containsExactly("west 1");
        assertThat(placed(toCoast("enough", thin.withMargin(1250)))).containsExactly("east 1");
        shop.setLocation(SetLocation.of("west").withEnabled(false)).value();
        assertThat(placed(toCoast("no choice", thin))).containsExactly("east 1");
    }

    @Test
    void aLineThatNamesItsLocationIsNotCrowdedOutByAnEarlierOne() {
        stock("mug", "east", 5);
        stock("mug", "west", 5);

        assertThat(placed(toCoast(
                        "A", OrderLine.of("mug", 5), OrderLine.of("mug", 5).withLocation("east"))))
                .containsExactly("west 5", "east 5");
    }

    @Test
    void aTrickleOfStockElsewhereBacksALargeLineWithoutEnd() {
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.UNLIMITED)).value();
        shop.reserve("A", OrderLine.of("mug", 10_000)).value();

        IntStream.range(0, 10_000).forEach(i -> stock("mug", i % 2 == 0 ? "east" : "west", 1));

        assertThat(shop.getOrder("A").value())
                .extracting(Order::unbacked, order -> order.lines().size())
                .containsExactly(0L, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLongQueueThatALocationCannotServeDoesNotHoldUpItsStock(boolean waits) {
        shop.setPolicy(SetPolicy.of("mug")
                        .withMode(waits ? Mode.HARD : Mode.UNLIMITED)
                        .withWaitlist(true))
                .value();
        stock("mug", "west", 1);
        IntStream.range(0, QUEUE)
                .forEach(i -> shop.reserve(Reserve.of("inland-" + i, OrderLine.of("mug", 1))
                                .withRegion("inland"))
                        .value());

        stock("mug", "east", 1);

        assertThat(shop.reserve(toCoast("A", OrderLine.of("mug", 1))).value())
                .extracting(Reservation::state, Reservation::risk)
                .containsExactly(OrderState.HELD, Risk.NONE);
        assertThat(shop.pass(Duration.ZERO)).as("slices").isZero();
    }

    @Test
    void whileAQueueIsServedOnlyTheLocationsThatItCanUseAreFenced() {
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.SOFT).withLimit(QUEUE)).value();
        IntStream.range(0, QUEUE)
                .forEach(i -> shop.reserve("owed-" + i, OrderLine.of("mug", 1).withLocation("west"))
                        .value());
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.HARD)).value();
        stock("mug", "east", 1);

        stock("mug", "west", QUEUE);

        assertThat(shop.reserve("A", OrderLine.of("mug", 1).withLocation("west"))
                        .result())
                .isEqualTo(Result.OUT_OF_STOCK);
        assertThat(placed(Reserve.of("B", OrderLine.of("mug", 1)))).containsExactly("east 1");
        assertThat(shop.pass(Duration.ZERO)).as("slices").isPositive();
        assertThat(shop.getStock("mug").value().watermark()).isZero();
    }

    @Test
    void aFeedThatDiesRaisesOneAlertForAllItsSkus() {
        shop.setLocation(SetLocation.of("supplier").withKind(LocationKind.POLLED))
                .value();
        IntStream.range(0, 3000)
                .forEach(i -> shop.report(Report.of("sku-" + i, 100, shop.now()).withLocation("supplier"))
                        .value());
        shop.pass(Duration.ofMinutes(15));
        shop.report(Report.of("sku-7", 50, shop.now()).withLocation("supplier")).value();
        assertThat(shop.getStock("sku-0").value().available()).isEqualTo(80);

        shop.pass(Duration.ofMinutes(5));

        assertThat(shop.alerts(AlertKind.STALE_SOURCE))
                .extracting(AlertEntry::subject, AlertEntry::units)
                .containsExactly(tuple("supplier", 2999L));
        assertThat(shop.listShelves(ListShelves.of().withStale(true).withLimit(9))
                        .value()
                        .shelves())
                .extracting(Shelf::sku)
                .hasSize(9)
                .doesNotContain("sku-7");
        ListShelves ofSupplier =
                ListShelves.of().withStale(true).withLocation("supplier").withLimit(1);
        Integer cursor = shop.listShelves(ofSupplier).value().cursor();
        assertThat(shop.listShelves(ofSupplier.withCursor(cursor)).value().shelves())
                .extracting(Shelf::sku)
                .containsExactly("sku-2998");
        assertThat(shop.listLocations().value().locations())
                .last()
                .extracting(LocationSummary::ageSeconds)
                .isEqualTo(300L);
    }

    @Test
    void aHeartbeatKeepsAWholeWarehouseFreshAndBringsItBack() {
        shop.setLocation(SetLocation.of("overseas").withKind(LocationKind.CALLBACK))
                .value();
        shop.report(Report.of("mug", 100, shop.now()).withLocation("overseas")).value();
        shop.setPolicy(SetPolicy.of("mug").withWaitlist(true)).value();
        shop.pass(Duration.ofHours(2));
        assertThat(shop.getStock("mug").value().available()).isEqualTo(95);

        shop.pass(Duration.ofMillis(1));
        assertThat(shop.reserve("A", OrderLine.of("mug", 1)).result()).isEqualTo(Result.WAITLISTED);
        shop.heartbeat("overseas").value();

        assertThat(shop.getOrder("A").value().lines())
                .extracting(LineStatus::location, LineStatus::held)
                .containsExactly(tuple("overseas", 1));
        assertThat(shop.alerts(AlertKind.STALE_SOURCE)).hasSize(1);
    }

    @Test
    void amendingAnOverdraftTakesNoBackingAtAShortSupplier() {
        shop.setLocation(SetLocation.of("supplier").withKind(LocationKind.POLLED))
                .value();
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.UNLIMITED)).value();
        shop.report(Report.of("mug", 100, shop.now()).withLocation("supplier")).value();
        shop.reserve("A", OrderLine.of("mug", 10)).value();
        shop.pass(Duration.ofSeconds(1));
        shop.report(Report.of("mug", 0, shop.now()).withLocation("supplier")).value();
        shop.reserve("B", OrderLine.of("mug", 2)).value();

        shop.amend("k", "B", OrderLine.of("mug", 2).withPrice(5)).value();

        assertThat(shop.getStock("mug").value().watermark()).isEqualTo(2);
    }

    @Test
    void movementsAreKeptForSixHours() {
        shop.pass(Duration.ofSeconds(1));
        stock("mug", "main", 7);
        stock("tea", "main", 7);
        shop.pass(Duration.ofHours(6).minusMillis(1));
        assertThat(shop.report("mug", 10, TestShop.START).value().onHand()).isEqualTo(17);

        shop.pass(Duration.ofMillis(1));

        assertThat(shop.report("tea", 10, TestShop.START).result()).isEqualTo(Result.STALE_REPORT);
    }

    @Test
    void aSettledFigureUndoesNothingThatHappensInItsOwnMillisecond() {
        stock("mug", "main", 7);
        shop.pass(Duration.ofSeconds(1));
        stock("mug", "main", 3);
        Shelf shelf = shop.listShelves(ListShelves.of().withSku("mug"))
                .value()
                .shelves()
                .get(0);
        stock("mug", "main", 5);
        shop.pass(Duration.ofSeconds(1));

        assertThat(shop.report("mug", (int) shelf.settledOnHand(), shelf.settledAt())
                        .value()
                        .onHand())
                .isEqualTo(15);
    }

    @Test
    void listsShowTransfersRoutesAndVariances() {
        stock("mug", "east", 50);
        shop.dispatch("first", "mug", "east", "west", 4).value();
        shop.dispatch("second", "mug", "east", "west", 6).value();
        shop.arrive("a", "first", 4).value();
        shop.arrive("b", "second", 1).value();
        shop.count(Count.of("c", "mug", 30).withLocation("east")).value();

        assertThat(shop.listTransfers().value().transfers())
                .containsExactly(new TransferStatus("second", "mug", "east", "west", 6, 5, shop.now()));
        assertThat(shop.listRoutes().value().routes())
                .hasSize(4)
                .startsWith(new RouteEntry("east", "coast", 99, 500, true));
        assertThat(shop.listShelves(ListShelves.of().withVariance(true)).value().shelves())
                .extracting(Shelf::location, Shelf::variance, Shelf::free)
                .containsExactly(tuple("east", -10L, 30L));
        assertThat(shop.listShelves().value().shelves())
                .extracting(Shelf::location)
                .containsExactly("east", "west");
    }

    /** Every line is split, counts against 48 limits and is named in a reply that its key keeps, in a record that is nearly full. */
    @Test
    void theLargestOrderFitsAJournalRecord(@TempDir Path directory) throws IOException {
        try (TestShop real = new TestShop(directory)) {
            String sku = "s".repeat(128);
            List<String> places = List.of("a".repeat(128), "b".repeat(128));
            Batch batch = new Batch().add(SetCampaign.of("flash"));
            places.forEach(place -> batch.add(SetLocation.of(place)));
            List<OrderLine> lines = IntStream.range(0, 2048)
                    .mapToObj(i -> OrderLine.of(i + sku.substring(4), 2).withCampaign("flash"))
                    .toList();
            lines.forEach(line -> {
                places.forEach(place -> batch.add(
                        Receive.of("in-" + batch.size(), line.sku(), 1).withLocation(place)));
                batch.add(SetPolicy.of(line.sku()).withCategory("cups"))
                        .add(Allocate.of("quota-" + batch.size(), "flash", line.sku(), 2));
                IntStream.range(0, 16)
                        .forEach(i -> batch.add(SetLimit.of("limit-" + batch.size())
                                .withSku(line.sku())
                                .withUnits(9999)));
            });
            IntStream.range(0, 16)
                    .forEach(i -> batch.add(
                                    SetLimit.of("a" + i).withCampaign("flash").withUnits(9999))
                            .add(SetLimit.of("b" + i).withCategory("cups").withUnits(9999)));
            real.engine().call(batch);
            batch.clear();
            IntStream.range(0, 3000).forEach(i -> batch.cancel(i + sku.substring(4)));

            real.engine().call(batch.add(Reserve.of("A", lines).withKey("key")));

            assertThat(((Reservation) batch.reply(3000).value()).lines()).hasSize(Pieces.MAX_AN_ORDER);
            assertThat(real.differenceFromJournal()).isEmpty();
        }
    }

    @Test
    void badInputIsRefusedWithItsCauseAndChangesNothing() {
        stock("mug", "main", 5);
        Map<Command<?>, String> causes = Map.of(
                Adjust.of("k", "mug", 0, "none"), "must not be 0",
                Report.of("mug", 1, shop.now().plusSeconds(61)), "asOf is more than a minute",
                Dispatch.of("t", "mug", "east", "east", 1), "the same location",
                Arrive.of("k", "t", 0), "must not both be 0",
                Inspect.of("k", "mug", 0, 0), "must not both be 0",
                Inspect.of("k", "mug", 1, 0).withAmount(5), "only with refund PART",
                SetRoute.of("east", "hills"), "needs a distance",
                Reserve.of(
                                        "A",
                                        OrderLine.of("mug", 1).withLocation("east"),
                                        OrderLine.of("mug", 1).withLocation("west"))
                                .withSplit(false),
                        "may not be split");
        long sequence = shop.getStatus().value().sequence();

        causes.forEach(
                (command, cause) -> assertThat(shop.call(command).toString()).contains("INVALID", cause));

        assertThat(shop.getStatus().value().sequence()).isEqualTo(sequence);
        IntStream.range(3, Locations.MAX)
                .forEach(i -> shop.setLocation("depot-" + i).value());
        assertThat(shop.setLocation("one more").result()).isEqualTo(Result.CAPACITY);
    }
}
