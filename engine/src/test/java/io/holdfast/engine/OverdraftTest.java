package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.state.Alerts;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.AccountPage;
import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.AlertPage;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.CampaignSummary;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.ExpectSupply;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.ListAccounts;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetLimit;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Stock;
import io.holdfast.protocol.message.TransferQuota;
import io.holdfast.protocol.message.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the model's small streams do not reach: long queues, default durations, and bad input. */
@Timeout(120)
class OverdraftTest {
    private static final int QUEUE = 60_000;

    private TestShop shop;

    @BeforeEach
    void open(@TempDir Path directory) throws IOException {
        shop = new TestShop(directory);
    }

    @AfterEach
    void theJournalGivesTheSameState() throws IOException {
        assertThat(shop.differenceFromJournal()).isEmpty();
        shop.close();
    }

    private Batch reserve(String prefix, int count, int units) {
        Batch batch = new Batch();
        IntStream.range(0, count).forEach(i -> batch.reserve(prefix + i, "mug", units));
        shop.engine().call(batch);
        return batch;
    }

    private List<AlertKind> alerts() {
        return shop.listAlerts().value().alerts().stream().map(AlertEntry::kind).toList();
    }

    /** The stop is in the middle of the slices, and the next start must take them up. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLargeReceiptServesTheQueuesInOrderAndNoNewcomerCutsIn(boolean stopsMidway) throws IOException {
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.SOFT).withLimit(QUEUE).withWaitlist(true))
                .value();
        reserve("owed-", QUEUE, 1);
        reserve("waiting-", QUEUE, 1);
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.HARD)).value();
        shop.setCampaign("flash").value();

        Batch batch = new Batch()
                .add(Receive.of("delivery", "mug", 2 * QUEUE + 1))
                .add(GetStock.of("mug"))
                .add(Allocate.of("quota", "flash", "mug", 2))
                .reserve("spare", "mug", 1)
                .reserve("late", "mug", 1)
                .cancel("owed-" + QUEUE / 2);
        shop.engine().call(batch);
        if (stopsMidway) {
            shop.restart();
        }
        shop.pass(Duration.ZERO);

        assertThat(((Stock) batch.reply(1).value()).watermark())
                .as("while it is being settled")
                .isPositive();
        assertThat(IntStream.of(2, 3, 4).mapToObj(batch::result))
                .containsExactly(Result.OUT_OF_STOCK, Result.OK, Result.WAITLISTED);
        assertThat(shop.getPolicy("mug").value().waiting()).isZero();
        assertThat(shop.getStock("mug").value())
                .extracting(Stock::held, Stock::watermark)
                .containsExactly(2L * QUEUE + 1, 0L);
    }

    @Test
    void aLongRunOfOrdersThatDoNotFitBlocksNobody() {
        shop.setPolicy(SetPolicy.of("mug").withWaitlist(true)).value();
        reserve("large-", QUEUE, 5);
        reserve("small-", 3, 1);

        shop.receive("delivery", "mug", 2).value();
        shop.cancel("large-300").value();
        shop.pass(Duration.ZERO);

        assertThat(IntStream.range(0, 3)
                        .mapToObj(i -> shop.getOrder("small-" + i).value().state()))
                .containsExactly(OrderState.HELD, OrderState.HELD, OrderState.WAITLISTED);
        assertThat(Stream.of("large-0", "large-200", "small-2")
                        .map(order -> shop.getOrder(order).value().place()))
                .containsExactly(1, 201, QUEUE);
        assertThat(shop.getOrder("large-50000").value().place()).isBetween(50_000, 50_001);
    }

    @Test
    void aLargeLossIsSharedOutUnpaidAndNewestFirst() {
        shop.receive("delivery", "mug", QUEUE).value();
        reserve("order-", QUEUE, 1);
        Batch payments = new Batch();
        IntStream.range(0, QUEUE / 2).forEach(i -> payments.confirm("order-" + 2 * i));
        shop.engine().call(payments.cancel("stray"));

        shop.ship(Ship.of("parcel", "stray")
                        .withLines(List.of(Units.of("mug", QUEUE / 2 + 1)))
                        .withOccurredAt(shop.now()))
                .value();
        shop.pass(Duration.ZERO);

        assertThat(Stream.of(0, 1, QUEUE - 4, QUEUE - 2, QUEUE - 1)
                        .map(i -> shop.getOrder("order-" + i).value().unbacked()))
                .containsExactly(0L, 1L, 0L, 1L, 1L);
        assertThat(shop.getStock("mug").value().watermark()).isEqualTo(QUEUE / 2 + 1);
    }

    @Test
    void aWatermarkThatHoversAtALineAlertsOnceAndARequestEscalatesAfterAnHour() throws IOException {
        shop.setSettings(SetSettings.of().withStandingUnits(100).withIdleLockOrders(100))
                .value();
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.SOFT).withLimit(100)).value();
        shop.reserve(Reserve.of("A", OrderLine.of("mug", 80)).withHoldSeconds(86_400))
                .value();
        IntStream.range(0, 20)
                .forEach(i -> shop.engine()
                        .call(new Batch().reserve("hover-" + i, "mug", 1).cancel("hover-" + i)));
        assertThat(alerts())
                .containsExactly(AlertKind.RESTOCK_REQUEST, AlertKind.PAUSE_ADVERTISING, AlertKind.PURCHASE_REMINDER);

        LongStream.of(1, 2, 3).forEach(alert -> shop.acknowledgeAlert(alert).value());
        shop.restartAfter(Duration.ofSeconds(3599));
        assertThat(alerts()).isEmpty();
        shop.pass(Duration.ofSeconds(1));

        assertThat(alerts()).containsExactly(AlertKind.RESTOCK_ESCALATED);
        assertThat(shop.listAlerts(ListAlerts.of().withAll(true)).value().alerts())
                .hasSize(4);
        assertThat(shop.acknowledgeAlert(5).result()).isEqualTo(Result.UNKNOWN_ALERT);
    }

    @Test
    void onlyTheNewestAlertsStayAndPagesListEachOnce() {
        Batch batch = new Batch();
        IntStream.range(0, Alerts.KEPT + 50)
                .forEach(i -> batch.add(Receive.of("k" + i, "mug", 1)).reserve("order-" + i, "mug", 1));
        shop.engine().call(batch);

        List<Long> numbers = new ArrayList<>();
        for (AlertPage page = shop.listAlerts().value();
                ;
                page = shop.listAlerts(ListAlerts.of().withCursor(page.cursor()).withLimit(1000))
                        .value()) {
            page.alerts().forEach(alert -> numbers.add(alert.alert()));
            if (page.cursor() == null) {
                break;
            }
        }
        assertThat(numbers)
                .isEqualTo(LongStream.iterate(Alerts.KEPT + 50, number -> number > 50, number -> number - 1)
                        .boxed()
                        .toList());
        assertThat(shop.acknowledgeAlert(50).result()).isEqualTo(Result.UNKNOWN_ALERT);
    }

    @Test
    void aWaitEndsAfterSevenDaysAndAPromotedOrderHoldsForOne() {
        shop.setPolicy(SetPolicy.of("mug").withWaitlist(true)).value();
        reserve("order-", 2, 1);
        shop.pass(Duration.ofDays(7).minusSeconds(1));
        shop.receive("delivery", "mug", 1).value();
        shop.pass(Duration.ofSeconds(1));

        assertThat(shop.getOrder("order-0").value().deadline())
                .isEqualTo(shop.now().plusSeconds(86_399));
        assertThat(shop.getOrder("order-1").value().state()).isEqualTo(OrderState.EXPIRED);
    }

    @Test
    void aDailyLimitStartsAgainAtTheStoresMidnightAndForgetsItsBuyers() {
        shop.receive("delivery", "mug", 100_000).value();
        shop.setSettings(SetSettings.of().withUtcOffsetMinutes(480).withHoldSeconds(1_000_000))
                .value();
        shop.setLimit(SetLimit.of("one a day")
                        .withSku("mug")
                        .withUnits(1)
                        .withPerBuyer(true)
                        .withPeriodSeconds(86_400))
                .value();
        Batch batch = new Batch();
        IntStream.range(0, 5000)
                .forEach(i -> batch.beginReserve().line("mug", 1).endReserve("order-" + i, "buyer-" + i));
        shop.engine().call(batch);
        Reserve again = Reserve.of("again", OrderLine.of("mug", 1)).withBuyer("buyer-0");

        shop.pass(Duration.ofHours(16).minusMillis(1));
        assertThat(shop.reserve(again).result()).isEqualTo(Result.LIMIT_EXCEEDED);
        long used = shop.getStatus().value().usedBytes();
        shop.pass(Duration.ofMillis(1));
        shop.reserve(again).value();
        shop.pass(Duration.ZERO);

        assertThat(shop.getStatus().value().usedBytes()).isLessThan(used - 5000 * 50);
        shop.cancel("order-0").value();
        assertThat(shop.reserve(Reserve.of("third", OrderLine.of("mug", 1)).withBuyer("buyer-0"))
                        .result())
                .isEqualTo(Result.LIMIT_EXCEEDED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void quotaMovesByItselfAfterThreeMinutesAndOnlyFromACampaignThatAllowsIt(boolean allowed) throws IOException {
        shop.receive("delivery", "mug", 1100).value();
        shop.setCampaign(SetCampaign.of("fast").withAutoTransfer(true)).value();
        shop.setCampaign(SetCampaign.of("slow").withAutoTransfer(allowed)).value();
        shop.allocate("a", "fast", "mug", 100).value();
        shop.allocate("b", "slow", "mug", 1000).value();
        shop.reserve("A", OrderLine.of("mug", 91).withCampaign("fast")).value();

        IntStream.range(0, 18).forEach(check -> shop.pass(Duration.ofSeconds(10)));
        assertThat(shop.getCampaign("fast", "mug").value())
                .extracting(Account::available, Account::skewPercent)
                .containsExactly(9L, 200);
        shop.restart();
        shop.pass(Duration.ofSeconds(10));

        assertThat(shop.getCampaign("fast", "mug").value().available()).isEqualTo(allowed ? 91 : 9);
    }

    @Test
    void aCampaignOfManySkusGivesAllItsQuotaBack() {
        shop.setCampaign(SetCampaign.of("flash").withEndsAt(shop.now().plusSeconds(60)))
                .value();
        Batch batch = new Batch();
        IntStream.range(0, 10_000)
                .forEach(i -> batch.add(Receive.of("r" + i, "sku-" + i, 5))
                        .add(Allocate.of("a" + i, "flash", "sku-" + i, 5)));
        shop.engine().call(batch);

        shop.pass(Duration.ofSeconds(60));

        int accounts = 0;
        for (Integer cursor = 0; cursor != null; ) {
            AccountPage page = shop.listAccounts(
                            ListAccounts.of().withCampaign("flash").withCursor(cursor))
                    .value();
            assertThat(page.accounts()).allMatch(account -> account.quota() == 0);
            accounts += page.accounts().size();
            cursor = page.cursor();
        }
        assertThat(accounts).isEqualTo(10_000);
        assertThat(shop.listCampaigns().value().campaigns())
                .extracting(CampaignSummary::open)
                .containsExactly(false);
    }

    @Test
    void badInputIsRefusedWithItsCauseAndChangesNothing() {
        shop.setCampaign(SetCampaign.of("flash").withStartsAt(shop.now())).value();
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.UNLIMITED)).value();
        List<OrderLine> vast = Collections.nCopies(2048, OrderLine.of("mug", 1_000_000_000));
        IntStream.range(0, 488).forEach(i -> shop.reserve("vast-" + i, vast).value());
        Map<Command<?>, String> causes = Map.of(
                SetLimit.of("nothing").withUnits(1), "needs a sku, a category or a campaign",
                SetLimit.of("none").withSku("mug"), "needs units",
                SetCampaign.of("flash").withEndsAt(shop.now().minusSeconds(1)), "endsAt must be after startsAt",
                TransferQuota.of("k", "mug", "flash", "flash", 1), "the same campaign",
                SetPolicy.of("tea").withLimit(1).withLimitPercent(1), "not both",
                SetPolicy.of("tea").withLimit(Long.MAX_VALUE), "limit must be a whole number",
                ExpectSupply.of("k", "po", "tea", "farm", 1, shop.now().minusSeconds(1)), "in the past",
                SetSettings.of().withMediumRiskPercent(90), "must not be above");
        long sequence = shop.getStatus().value().sequence();

        causes.forEach((command, cause) -> assertThat(shop.call(command))
                .extracting(Reply::result, Reply::message)
                .satisfies(both -> assertThat(both.toString()).contains("INVALID", cause)));

        assertThat(shop.getStatus().value().sequence()).isEqualTo(sequence);
        assertThat(shop.reserve(Reserve.of("overflow", vast).withForce(true)).result())
                .isEqualTo(Result.OUT_OF_STOCK);
        assertThat(shop.getStock("mug").value().watermark()).isEqualTo(488 * 2048 * 1_000_000_000L);
    }
}
