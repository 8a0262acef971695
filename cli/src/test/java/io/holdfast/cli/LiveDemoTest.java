package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.GetCaller;
import io.holdfast.protocol.message.GetCheck;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.ListCases;
import io.holdfast.protocol.message.ListOrders;
import io.holdfast.protocol.message.ListPending;
import io.holdfast.protocol.message.ListSuggestions;
import io.holdfast.protocol.message.ListSupplies;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Role;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class LiveDemoTest {
    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(50);
        }
    }

    @Test
    void theSaleGivesAnOperatorSomethingOfEachKindAndLeavesNothingBehind() throws Exception {
        Process demo = TemporaryServer.holdfast("demo", "--serve", "--port", "0", "--json")
                .start();
        JsonNode ready;
        List<ProcessHandle> servers;
        try {
            ready = Run.parse(demo.inputReader(UTF_8).readLine());
            servers = demo.children().toList();
            String token = ready.path("token").asText();
            assertThat(ready.path("signIn").asText())
                    .isEqualTo(ready.path("httpUrl").asText() + "/#token=" + token);
            try (Holdfast shop = HoldfastClient.connect(
                    "127.0.0.1", URI.create(ready.path("url").asText()).getPort(), token)) {
                checkSale(shop);
            }
        } finally {
            demo.destroy();
            demo.waitFor();
        }

        assertThat(servers).singleElement().matches(server -> !server.isAlive());
        assertThat(Path.of(ready.path("data").asText())).doesNotExist();
    }

    private static void checkSale(Holdfast shop) throws InterruptedException {
        await(() -> !shop.call(ListCases.of()).value().cases().isEmpty());
        await(() -> shop.call(GetCheck.of(Check.FULL)).value().endedAt() != null);
        for (OrderState state : List.of(OrderState.WAITLISTED, OrderState.CANCELLED, OrderState.SHIPPED)) {
            await(() -> !shop.call(ListOrders.of().withState(state))
                    .value()
                    .orders()
                    .isEmpty());
        }

        assertThat(shop.call(GetCaller.of()).value().role()).isEqualTo(Role.OPERATOR);
        assertThat(shop.call(GetCheck.of(Check.FULL)).value().findings()).isEmpty();
        assertThat(shop.call(ListSuggestions.of()).value().suggestions())
                .anyMatch(suggestion -> suggestion.to().equals("livestream"));
        assertThat(shop.call(ListPending.of()).value().orders()).isNotEmpty();
        assertThat(shop.call(ListSupplies.of()).value().supplies()).isNotEmpty();
        assertThat(shop.call(ListAlerts.of()).value().alerts())
                .extracting(AlertEntry::kind)
                .contains(
                        AlertKind.RESTOCK_REQUEST,
                        AlertKind.STOP_LOSS,
                        AlertKind.VARIANCE_OPEN,
                        AlertKind.STALE_SOURCE);
    }

    @Test
    void wrongOptionsAreRefusedBeforeAnythingStarts() {
        assertThat(Run.of("demo", "--port", "0").err()).contains("are for --serve");
        assertThat(Run.of("demo", "--serve", "--port", "70000").err()).contains("--port must be from 0 to 65535");
    }
}
