package io.holdfast.cli;

import static io.holdfast.cli.SharedServer.ADMIN;
import static io.holdfast.cli.SharedServer.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.example.checkout.Checkout;
import io.holdfast.example.checkout.Outcome;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class CheckoutExampleTest {
    static final Duration TIME_TO_PAY = Duration.ofMinutes(15);
    static final List<OrderLine> VASE = List.of(OrderLine.of("vase", 1));

    private final List<String> refunds = new ArrayList<>();

    static void assertVases(Holdfast shop, long held, long committed, long available) {
        assertThat(shop.getStock("vase").value())
                .extracting(Stock::held, Stock::committed, Stock::available)
                .containsExactly(held, committed, available);
    }

    /** The second has Netty 4.1 in front of the program's own. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-jar ../checkout/target/checkout.jar",
                "-cp target/older-netty/*:../checkout/target/checkout.jar io.holdfast.example.checkout.Main"
            })
    void theProgramSellsBothLampsAndRefundsTheLatePayment(String launch) throws IOException {
        ProcessBuilder program = Program.java(launch.split(" "));
        program.command()
                .addAll(List.of(
                        "127.0.0.1",
                        SharedServer.port(),
                        AdminToken.file(SERVER.data()).toString()));

        Program.Ending run = Program.run(program);

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).containsOnlyOnce("refunding").endsWith("Sold 2 of 2; 0 available.\n");
        String sku = run.out().replaceFirst("(?s).*refunding B-(\\S+).*", "$1");
        assertThat(ADMIN.getStock(sku).value().committed()).isEqualTo(2);
        assertThat(ADMIN.confirm("B-" + sku).result()).isEqualTo(Result.EXPIRED);
    }

    @Test
    void stepsWithNoAnswerRefundNothingAndTakeEffectOnce() throws IOException {
        ADMIN.receive("vases", "vase", 3).value();
        Checkout patient = new Checkout(ADMIN, refunds::add, TIME_TO_PAY);
        patient.hold("to-pay", "u", VASE);
        patient.hold("to-cancel", "u", VASE);
        List<Outcome> outcomes = new ArrayList<>();

        try (Holdfast shop = HoldfastClient.connect(SERVER.options().withTimeout(Duration.ofSeconds(1)))) {
            Checkout hasty = new Checkout(shop, refunds::add, TIME_TO_PAY);
            Program.whileStopped(SERVER, () -> {
                outcomes.add(hasty.paid("to-pay"));
                outcomes.add(hasty.hold("to-hold", "u", VASE));
                outcomes.add(hasty.cancel("to-cancel"));
            });
        }

        assertThat(outcomes).hasOnlyElementsOfType(Outcome.TryAgain.class);
        assertThat(outcomes.get(0).toString()).contains("OUTCOME_UNKNOWN");
        assertThat(refunds).isEmpty();
        assertThat(patient.paid("to-pay")).isEqualTo(new Outcome.Paid());
        assertThat(patient.hold("to-hold", "u", VASE)).isInstanceOf(Outcome.Held.class);
        assertThat(patient.cancel("to-cancel")).isEqualTo(new Outcome.Closed());
        assertVases(ADMIN, 1, 1, 1);
    }
}
