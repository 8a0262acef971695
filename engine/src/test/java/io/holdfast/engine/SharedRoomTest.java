package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetLimit;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetSettings;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Room that many SKUs or orders wait for, and the edges of who may have it. */
@Timeout(120)
class SharedRoomTest {
    private static final int MANY = 5000;

    private final BareShop shop = new BareShop();

    @AfterEach
    void close() {
        shop.close();
    }

    private OrderState state(String order) {
        return shop.getOrder(order).value().state();
    }

    private void fillThePool(int units) {
        shop.setSettings(SetSettings.of().withPlatformLimit(units)).value();
        IntStream.rangeClosed(0, MANY)
                .forEach(i -> shop.setPolicy(SetPolicy.of("sku-" + i)
                                .withMode(Mode.UNLIMITED)
                                .withWaitlist(i > 0))
                        .value());
        shop.reserve("first", OrderLine.of("sku-0", units)).value();
        IntStream.rangeClosed(1, MANY)
                .forEach(i -> shop.reserve("waiting-" + i, OrderLine.of("sku-" + i, 1))
                        .value());
    }

    @Test
    void oneUnitOfThePoolDoesNotWakeEverySku() {
        fillThePool(1);

        shop.cancel("first").value();

        assertThat(Stream.of("waiting-1", "waiting-2").map(this::state))
                .containsExactly(OrderState.HELD, OrderState.WAITLISTED);
        assertThat(shop.pass(Duration.ZERO)).as("slices").isZero();
    }

    @Test
    void noNewcomerTakesThePoolWhileItIsHandedOut() {
        fillThePool(MANY + 1);

        shop.cancel("first").value();

        assertThat(shop.reserve("late", OrderLine.of("sku-0", 2)).result()).isEqualTo(Result.OUT_OF_STOCK);
        shop.pass(Duration.ZERO);
        assertThat(state("waiting-" + MANY)).isEqualTo(OrderState.HELD);
        assertThat(shop.reserve("late", OrderLine.of("sku-0", 1)).result()).isEqualTo(Result.OK);
    }

    @Test
    void newRoomGoesToThoseWhoWereSkippedBeforeThoseBehindThem() {
        shop.setPolicy(SetPolicy.of("mug").withWaitlist(true)).value();
        IntStream.range(0, MANY)
                .forEach(i -> shop.reserve("large-" + i, OrderLine.of("mug", 5)).value());
        IntStream.range(0, 9)
                .forEach(i -> shop.reserve("small-" + i, OrderLine.of("mug", 1)).value());
        shop.receive("one", "mug", 1).value();
        shop.slice();

        shop.receive("five", "mug", 5).value();
        shop.pass(Duration.ZERO);

        assertThat(Stream.of("large-0", "small-0", "small-1").map(this::state))
                .containsExactly(OrderState.HELD, OrderState.HELD, OrderState.WAITLISTED);
    }

    @Test
    void aUnitThatFitsNoWaiterIsNotWalkedForTwice() {
        shop.setPolicy(SetPolicy.of("mug").withWaitlist(true)).value();
        shop.reserve("small", OrderLine.of("mug", 1)).value();
        IntStream.range(0, MANY)
                .forEach(i -> shop.reserve("large-" + i, OrderLine.of("mug", 5)).value());
        shop.receive("two", "mug", 2).value();
        shop.pass(Duration.ZERO);

        shop.receive("one", "mug", 1).value();

        assertThat(shop.reserve("A", OrderLine.of("mug", 2)).result()).isEqualTo(Result.OK);
    }

    @Test
    void aLatePaymentUnderTheStoresHaltIsNotRefundedForThat() {
        shop.receive("delivery", "mug", 1).value();
        shop.reserve("A", OrderLine.of("mug", 1)).value();
        shop.halt().value();
        shop.pass(Duration.ofHours(1));

        assertThat(shop.confirm("A").result()).isEqualTo(Result.HALTED);
        shop.resume().value();

        assertThat(shop.confirm("A").value().reclaimed()).isTrue();
    }

    @Test
    void aForcedOrderLeavesNoQuotaBehindAndCheckoutMayRetryIt() {
        shop.receive("delivery", "mug", 10).value();
        shop.setCampaign("flash").value();
        Reserve order = Reserve.of("A", OrderLine.of("mug", 4).withCampaign("flash"));
        shop.reserve(order.withForce(true)).value();
        assertThat(shop.reserve(order).duplicate()).isTrue();

        shop.cancel("A").value();

        assertThat(shop.getCampaign("flash", "mug").value().quota()).isZero();
        assertThat(shop.getStock("mug").value().available()).isEqualTo(10);
    }

    @Test
    void aBuyerWhoseHoldsHaveAllEndedIsForgotten() {
        shop.receive("delivery", "mug", MANY).value();
        shop.setLimit(SetLimit.of("one each").withSku("mug").withUnits(1).withPerBuyer(true))
                .value();
        shop.pass(Duration.ofDays(1));
        long before = shop.getStatus().value().usedBytes();
        IntStream.range(0, MANY)
                .forEach(i -> shop.reserve(
                                Reserve.of("order-" + i, OrderLine.of("mug", 1)).withBuyer("buyer-" + i))
                        .value());

        shop.pass(Duration.ofDays(2));

        assertThat(shop.getStatus().value().usedBytes()).isLessThan(before + MANY);
    }
}
