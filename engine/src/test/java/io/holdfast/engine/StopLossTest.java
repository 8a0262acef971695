package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.protocol.message.CaseEntry;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.CaseOutcome;
import io.holdfast.protocol.message.CaseResult;
import io.holdfast.protocol.message.Language;
import io.holdfast.protocol.message.MessageTemplate;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Order;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.Situation;
import io.holdfast.protocol.message.Stock;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the model's small streams do not reach: messages, default durations, and losses that take many slices. */
@Timeout(120)
class StopLossTest {
    private static final int QUEUE = 20_000;

    private final BareShop shop = new BareShop();

    @AfterEach
    void close() {
        shop.close();
    }

    private void sell(String order, int units, long price) {
        shop.reserve(order, OrderLine.of("mug", units).withPrice(price)).value();
        shop.confirm(order).value();
    }

    private void loseOneOf(String order, long price) {
        shop.receive("delivery", "mug", 1).value();
        sell(order, 1, price);
        shop.adjust("loss", "mug", -1, "broken").value();
    }

    private OrderState state(String order) {
        return shop.getOrder(order).value().state();
    }

    private List<CaseEntry> cases() {
        return shop.listCases().value().cases();
    }

    @Test
    void aLargeLossHaltsInItsOwnCommandAndIsDealtWithInSlices() {
        shop.receive("delivery", "mug", QUEUE).value();
        IntStream.range(0, QUEUE)
                .forEach(i -> shop.reserve(
                                Reserve.of("order-" + i, OrderLine.of("mug", 1).withPrice(100))
                                        .withHoldSeconds(9999))
                        .value());
        IntStream.range(0, QUEUE / 2)
                .forEach(i -> shop.confirm("order-" + 2 * i).value());

        shop.adjust("loss", "mug", -3 * QUEUE / 4, "fire").value();

        assertThat(shop.getStock("mug").value())
                .extracting(Stock::halted, Stock::watermark)
                .containsExactly(true, 3L * QUEUE / 4);
        assertThat(shop.pass(Duration.ofSeconds(31))).as("slices").isGreaterThan(20);
        assertThat(shop.getStock("mug").value())
                .extracting(Stock::held, Stock::committed)
                .containsExactly(0L, QUEUE / 2L);
        shop.pass(Duration.ofSeconds(901));
        assertThat(Stream.of(0, 1, QUEUE / 2 - 2, QUEUE / 2).map(i -> state("order-" + i)))
                .containsExactly(OrderState.CONFIRMED, OrderState.EXPIRED, OrderState.CONFIRMED, OrderState.CANCELLED);
        assertThat(shop.getStock("mug").value())
                .extracting(Stock::halted, Stock::committed, Stock::watermark)
                .containsExactly(false, QUEUE / 4L, 0L);
        assertThat(shop.listLosses().value().losses()).isEmpty();
    }

    @Test
    void parcelsPauseForFiveMinutesAndThenBackingDecides() {
        shop.receive("delivery", "mug", 2).value();
        sell("A", 1, 60_000);
        sell("B", 1, 60_000);
        shop.adjust("loss", "mug", -1, "broken").value();

        shop.pass(Duration.ofSeconds(299));
        assertThat(shop.ship("a", "A").result()).isEqualTo(Result.HALTED);
        shop.pass(Duration.ofSeconds(1));

        assertThat(Stream.of("A", "B").map(order -> shop.ship(order, order).result()))
                .containsExactly(Result.OK, Result.NOT_BACKED);
    }

    @ParameterizedTest
    @CsvSource({"50, 930", "61, 1061"})
    void anOutageOfOverAMinuteStartsTheWaitAgain(int outageSeconds, int carriedOutAt) {
        loseOneOf("A", 100);
        shop.pass(Duration.ofSeconds(100));

        shop.jump(Duration.ofSeconds(outageSeconds));

        shop.pass(Duration.between(shop.now(), TestShop.START.plusSeconds(carriedOutAt - 1)));
        assertThat(state("A")).isEqualTo(OrderState.CONFIRMED);
        shop.pass(Duration.ofSeconds(1));
        assertThat(state("A")).isEqualTo(OrderState.CANCELLED);
    }

    @Test
    void supplyOnItsWayCarriesALossUntilItIsOverdue() {
        shop.expectSupply("k", "po", "mug", "factory", 1, shop.now().plusSeconds(3600))
                .value();
        loseOneOf("A", 100);

        shop.pass(Duration.ofHours(1));
        assertThat(shop.getStock("mug").value().halted()).isFalse();
        shop.pass(Duration.ofMillis(1));

        assertThat(shop.getStock("mug").value().halted()).isTrue();
    }

    @Test
    void aLowerLimitHarmsNoOrderEvenDuringALoss() {
        shop.setPolicy(SetPolicy.of("mug").withMode(Mode.SOFT).withLimit(100)).value();
        loseOneOf("A", 100);
        sell("B", 90, 100);

        shop.setPolicy(SetPolicy.of("mug").withLimit(10)).value();
        shop.pass(Duration.ofHours(1));

        assertThat(shop.getStock("mug").value())
                .extracting(Stock::halted, Stock::committed)
                .containsExactly(false, 91L);
    }

    @Test
    void aCaseSpeaksBothLanguagesAndABuyersTextStaysText() {
        shop.receive("cups", "cup", 5).value();
        shop.setPolicy(SetPolicy.of("mug").withSubstitute("cup")).value();
        loseOneOf("{sku} $1", 1999);
        shop.pass(Duration.ofSeconds(30));
        assertThat(cases()).singleElement().satisfies(entry -> {
            assertThat(entry.messageZh()).contains("订单 {sku} $1 中有 1 件 mug 缺货", "cup 目前有货");
            assertThat(entry.messageEn()).contains("1 × mug in your order {sku} $1", "we have cup");
        });

        shop.setMessage(Situation.SUBSTITUTE, Language.EN, "Worth {value},\ncoupon {coupon}.")
                .value();

        assertThat(cases()).extracting(CaseEntry::messageEn).containsExactly("Worth 19.99,\ncoupon 19.99.");
        assertThat(shop.listMessages().value().messages())
                .hasSize(8)
                .extracting(MessageTemplate::text)
                .contains("Worth {value},\ncoupon {coupon}.");
        assertThat(shop.setMessage(Situation.REFUND, Language.ZH, "{nmae}").message())
                .contains("{nmae}", "none of order, sku");
        assertThat(shop.setMessage(Situation.REFUND, Language.ZH, "长".repeat(700))
                        .message())
                .contains("2000 bytes");
    }

    @Test
    void aBuyerWhoWaitsIsServedFirstAndACouponStopsAtItsCap() {
        shop.receive("delivery", "mug", 2).value();
        sell("A", 1, 50_001);
        sell("B", 1, 50_001);
        shop.adjust("loss", "mug", -2, "broken").value();
        shop.pass(Duration.ofSeconds(30));

        shop.closeCase("a", "A", CaseOutcome.WAITING).value();
        assertThat(shop.closeCase("b", "B", CaseOutcome.COMPENSATED).value())
                .isEqualTo(new CaseResult(1, 50_001L, 10_000L));
        shop.pass(Duration.ofDays(1));

        assertThat(cases()).extracting(CaseEntry::order, CaseEntry::kind).containsExactly(tuple("A", CaseKind.WAITING));
        shop.receive("more", "mug", 1).value();
        assertThat(shop.getOrder("A").value())
                .extracting(Order::shippable, Order::caseOpen)
                .containsExactly(true, false);
    }
}
