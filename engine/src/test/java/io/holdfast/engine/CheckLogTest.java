package io.holdfast.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.state.Corruption;
import io.holdfast.protocol.message.Balance;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class CheckLogTest {
    @Test
    void aFailedCheckLeavesOneLineHoweverManySkusDiffer(@TempDir Path directory) throws IOException {
        PrintStream err = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (TestShop shop = new TestShop(directory, EngineOptions.defaults())) {
            for (String sku : List.of("mug", "cup", "tea")) {
                shop.receive(sku, sku, 9).value();
                Corruption.add(shop.engine(), sku, Balance.HELD, 7);
            }
            System.setErr(new PrintStream(log, true, UTF_8));
            shop.pass(Duration.ofMinutes(5));
        } finally {
            System.setErr(err);
        }

        assertThat(log.toString(UTF_8).lines())
                .singleElement()
                .asString()
                .contains("ERROR", "The check PATROL found wrong balances", "halts SKU \"mug\" and 2 more");
    }
}
