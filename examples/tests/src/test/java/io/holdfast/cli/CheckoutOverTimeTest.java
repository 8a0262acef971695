package io.holdfast.cli;

import static io.holdfast.cli.CheckoutExampleTest.TIME_TO_PAY;
import static io.holdfast.cli.CheckoutExampleTest.VASE;
import static io.holdfast.cli.CheckoutExampleTest.assertVases;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.example.checkout.Checkout;
import io.holdfast.example.checkout.Outcome;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SetPolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The checkout example on an engine whose clock the test moves, with one vase that order A holds. */
@Timeout(120)
class CheckoutOverTimeTest {
    private final List<String> refunds = new ArrayList<>();
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2030-01-01T00:00:00Z"));
    private HoldfastEngine shop;
    private Checkout checkout;

    @BeforeEach
    void open(@TempDir Path directory) throws IOException {
        shop = HoldfastEngine.open(directory, EngineOptions.defaults().withClock(now::get));
        checkout = new Checkout(shop, refunds::add, TIME_TO_PAY);
        shop.receive("vases", "vase", 1).value();
        assertThat(checkout.hold("A", "u", VASE))
                .isEqualTo(new Outcome.Held(now.get().plus(TIME_TO_PAY)));
    }

    @AfterEach
    void close() {
        shop.close();
    }

    private void pass(Duration time) {
        now.set(now.get().plus(time));
        for (Instant due = shop.getStatus().value().nextDueAt();
                due != null && !due.isAfter(now.get());
                due = shop.getStatus().value().nextDueAt()) {
            Thread.yield();
        }
    }

    @Test
    void aLatePaymentTakesTheStockIfItIsStillThere() {
        assertThat(checkout.hold("B", "u", VASE)).isInstanceOf(Outcome.Declined.class);
        pass(Duration.ofHours(1));
        assertVases(shop, 0, 0, 1);

        assertThat(checkout.paid("A")).isEqualTo(new Outcome.Paid());
        assertThat(checkout.hold("A", "u", VASE)).isEqualTo(new Outcome.Paid());
        assertThat(refunds).isEmpty();
        assertVases(shop, 0, 1, 0);
    }

    @Test
    void aRefundedPaymentStaysRefundedWhenStockComesBack() {
        pass(Duration.ofHours(1));
        checkout.hold("B", "u", VASE);
        assertThat(checkout.paid("A")).isEqualTo(new Outcome.Closed());
        assertThat(refunds).containsExactly("A");

        checkout.cancel("B");
        assertThat(checkout.paid("A")).isEqualTo(new Outcome.Closed());
        assertVases(shop, 0, 0, 1);
    }

    @Test
    void aLatePaymentWaitsOutAHalt() {
        pass(Duration.ofHours(1));
        shop.halt(Halt.of()).value();
        assertThat(checkout.paid("A")).isInstanceOf(Outcome.TryAgain.class);
        shop.resume(Resume.of()).value();

        assertThat(checkout.paid("A")).isEqualTo(new Outcome.Paid());
        assertThat(refunds).isEmpty();
    }

    @Test
    void aPaymentThatCrossesACancelIsRefunded() {
        checkout.cancel("A");
        refunds.clear();

        assertThat(checkout.paid("A")).isEqualTo(new Outcome.Closed());
        assertThat(refunds).containsExactly("A");
        assertVases(shop, 0, 0, 1);
    }

    @Test
    void aPaymentDaysLateIsRefunded() {
        pass(Duration.ofHours(1));
        pass(Duration.ofDays(3));
        assertThat(shop.confirm("A").result()).isEqualTo(Result.UNKNOWN_ORDER);

        assertThat(checkout.paid("A")).isEqualTo(new Outcome.Closed());
        assertThat(refunds).containsExactly("A");
    }

    @Test
    void shippedGoodsAreNotRefundedEvenOnceTheOrderIsForgotten() {
        checkout.paid("A");
        shop.ship("parcel", "A").value();
        assertThat(checkout.cancel("A")).isEqualTo(new Outcome.Shipped());
        pass(Duration.ofDays(3));
        assertThat(shop.confirm("A").result()).isEqualTo(Result.UNKNOWN_ORDER);

        assertThat(List.of(checkout.paid("A"), checkout.cancel("A"), checkout.paid("A")))
                .containsOnly(new Outcome.Shipped());
        assertThat(refunds).isEmpty();
    }

    @Test
    void aWaitingOrderIsHeldOnceThereIsRoom() {
        shop.setPolicy(SetPolicy.of("vase").withWaitlist(true)).value();
        assertThat(List.of(checkout.hold("B", "u", VASE), checkout.hold("B", "u", VASE)))
                .containsOnly(new Outcome.Waiting(1));

        checkout.cancel("A");
        assertThat(checkout.hold("B", "u", VASE)).isInstanceOf(Outcome.Held.class);
        assertVases(shop, 1, 0, 0);
    }
}
