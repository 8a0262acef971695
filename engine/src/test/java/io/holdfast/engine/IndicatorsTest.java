package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.protocol.message.AcceptSuggestion;
import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.IndicatorEntry;
import io.holdfast.protocol.message.IndicatorPage;
import io.holdfast.protocol.message.ListAccounts;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.ListIndicators;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetFloor;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.TransferQuota;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class IndicatorsTest {
    private TestShop shop;

    @BeforeEach
    void open(@TempDir Path directory) throws IOException {
        shop = new TestShop(directory, EngineOptions.defaults().withDurability(Durability.OS));
        shop.receive("in", "mug", 200).value();
        shop.setCampaign(SetCampaign.of("sale").withEndsAt(shop.now().plus(Duration.ofHours(5))))
                .value();
        shop.allocate("quota", "sale", "mug", 50).value();
    }

    @AfterEach
    void theJournalGivesTheSameState() throws IOException {
        assertThat(shop.differenceFromJournal()).isEmpty();
        shop.close();
    }

    private IndicatorEntry of(String campaign) {
        return shop.call(ListIndicators.of().withSku("mug").withCampaign(campaign))
                .value()
                .indicators()
                .get(0);
    }

    private void buy(String order, OrderLine... lines) {
        shop.reserve(order, lines).value();
        shop.confirm(order).value();
    }

    private void abandon(String prefix, int orders, OrderLine line) {
        IntStream.range(0, orders)
                .forEach(i -> shop.call(Reserve.of(prefix + i, line).withHoldSeconds(1))
                        .value());
        shop.pass(Duration.ofSeconds(1));
        shop.pass(Duration.ofMinutes(5));
    }

    private List<AlertEntry> idleAlerts() {
        return shop.call(ListAlerts.of()).value().alerts().stream()
                .filter(alert -> alert.kind() == AlertKind.IDLE_LOCK)
                .toList();
    }

    @Test
    void idleLockAlertsOnceAboveItsLineAndNotForAFewOrders() {
        shop.reserve("still-held", OrderLine.of("mug", 100)).value();
        abandon("few", 9, OrderLine.of("mug", 2).withCampaign("sale"));
        assertThat(List.of(of(null).idleLockBps(), of("sale").idleLockBps())).containsExactly(900, 3600);
        assertThat(idleAlerts()).isEmpty();
        shop.confirm("still-held").value();

        abandon("tenth", 1, OrderLine.of("mug", 2).withCampaign("sale"));
        assertThat(of(null).idleLockBps()).isEqualTo(1000);
        assertThat(idleAlerts())
                .extracting(AlertEntry::subject, AlertEntry::units)
                .containsExactly(tuple("sale", 20L));
        shop.reserve("cancelled", OrderLine.of("mug", 1)).value();
        shop.cancel("cancelled").value();
        shop.pass(Duration.ofMinutes(5));
        assertThat(idleAlerts()).extracting(AlertEntry::subject).containsExactlyInAnyOrder("sale", null);
        abandon("more", 10, OrderLine.of("mug", 1));
        assertThat(idleAlerts()).hasSize(2);

        shop.pass(Duration.ofHours(1));
        assertThat(of(null).idleLockBps()).isZero();
        abandon("again", 11, OrderLine.of("mug", 1));
        assertThat(idleAlerts()).hasSize(3);
    }

    @Test
    void salesGiveSellThroughAndTheTimeToSellOut() {
        assertThat(of("sale"))
                .extracting(
                        IndicatorEntry::sellThroughBps, IndicatorEntry::secondsToSellOut, IndicatorEntry::oversoldBps)
                .containsExactly(0, null, null);
        buy(
                "two-lines",
                OrderLine.of("mug", 4).withCampaign("sale"),
                OrderLine.of("mug", 6).withCampaign("sale"));
        buy("refunded", OrderLine.of("mug", 30));
        shop.cancel("refunded").value();
        shop.ship("parcel", "two-lines").value();
        shop.pass(Duration.ofMinutes(10));
        assertThat(of(null))
                .extracting(IndicatorEntry::paidOrders, IndicatorEntry::soldUnits, IndicatorEntry::sellThroughBps)
                .containsExactly(2L, 10L, 500);
        assertThat(of("sale"))
                .extracting(
                        IndicatorEntry::paidOrders, IndicatorEntry::sellThroughBps, IndicatorEntry::secondsToSellOut)
                .containsExactly(1L, 2000, 2400L);

        buy("rest", OrderLine.of("mug", 40).withCampaign("sale"));
        shop.pass(Duration.ofMinutes(10));
        assertThat(of("sale"))
                .extracting(IndicatorEntry::secondsToSellOut, IndicatorEntry::soldOutInSeconds)
                .containsExactly(null, 600L);
        shop.cancel("rest").value();
        shop.pass(Duration.ofHours(5));
        assertThat(of("sale"))
                .extracting(IndicatorEntry::sellThroughBps, IndicatorEntry::soldOutInSeconds)
                .containsExactly(2000, null);
    }

    @Test
    void anOrderIsOversoldOnlyOnceItsUnitsAreCancelled() {
        IntStream.range(0, 4)
                .forEach(i ->
                        buy("paid" + i, OrderLine.of("mug", 10).withPrice(100L).withCampaign("sale")));
        shop.reserve("unpaid", OrderLine.of("mug", 10)).value();
        shop.adjust("broken", "mug", -170, "flood").value();
        shop.pass(Duration.ofSeconds(30));
        assertThat(of(null))
                .extracting(IndicatorEntry::oversoldBps, IndicatorEntry::releasedOrders, IndicatorEntry::idleUnits)
                .containsExactly(0, 1L, 0L);
        IntStream.range(0, 91).forEach(i -> shop.pass(Duration.ofSeconds(10)));
        assertThat(List.of(of(null), of("sale")))
                .extracting(IndicatorEntry::oversoldBps, IndicatorEntry::soldUnits)
                .containsOnly(tuple(2500, 30L));
    }

    @Test
    void transfersAreCountedByOutcomeAndTimedFromTheFirstRefusedOrder() throws IOException {
        shop.setCampaign(SetCampaign.of("live")).value();
        assertThat(shop.call(TransferQuota.of("t", "mug", "sale", "live", 51)).result())
                .isEqualTo(Result.QUOTA_EXHAUSTED);
        assertThat(shop.call(ListAccounts.of()).value().accounts()).hasSize(1);
        shop.call(TransferQuota.of("t1", "mug", "sale", "live", 1)).value();
        assertThat(of("live").transferResponseMillis()).isNull();
        for (int i = 0; i < 2; i++) {
            assertThat(shop.reserve("o", OrderLine.of("mug", 2).withCampaign("live"))
                            .result())
                    .isEqualTo(Result.QUOTA_EXHAUSTED);
            shop.pass(Duration.ofSeconds(20));
        }
        shop.call(TransferQuota.of("t2", "mug", "sale", "live", 1)).value();
        shop.call(SetFloor.of("sale", "mug", 48)).value();
        shop.call(TransferQuota.of("t", "mug", "sale", "live", 1));
        shop.pass(Duration.ofHours(5));
        shop.call(AcceptSuggestion.of("t", "mug", "sale", "live"));
        shop.call(TransferQuota.of("t", "mug", "live", "sale", 1));
        shop.restart();

        assertThat(of("live"))
                .extracting(
                        IndicatorEntry::transferResponseMillis,
                        IndicatorEntry::transferSuccessBps,
                        IndicatorEntry::refusedCampaignClosed)
                .containsExactly(40_000L, 4000, 0L);
        assertThat(of(null))
                .extracting(
                        IndicatorEntry::transfers,
                        IndicatorEntry::refusedCampaignClosed,
                        IndicatorEntry::refusedQuotaExhausted,
                        IndicatorEntry::refusedBelowFloor,
                        IndicatorEntry::refusedNotSuggested)
                .containsExactly(2L, 1L, 1L, 1L, 1L);
    }

    @Test
    void coverageRisesWithEachCheckAndOverdraftUseIsOfTheLimit() {
        assertThat(of(null).coverageBps()).isZero();
        shop.pass(Duration.ofMinutes(5));
        assertThat(of("sale").coverageBps()).isEqualTo(3333);
        shop.pass(Duration.ofDays(1));
        shop.setPolicy(SetPolicy.of("lamp").withMode(Mode.SOFT).withLimit(8)).value();
        shop.reserve("o", OrderLine.of("lamp", 2)).value();

        IndicatorPage page = shop.call(ListIndicators.of()).value();
        assertThat(page.coverageBps()).isEqualTo(5000);
        assertThat(page.indicators())
                .extracting(IndicatorEntry::sku, IndicatorEntry::coverageBps, IndicatorEntry::overdraftUseBps)
                .containsExactly(tuple("mug", 10_000, null), tuple("lamp", 0, 2500));
        assertThat(shop.call(ListIndicators.of().withCampaign("sale")).value().indicators())
                .containsExactly(of("sale"));
    }
}
