package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The questions to the journal, as a user asks them beside a running server. */
@Timeout(120)
class ReplayCommandsTest {
    private static TemporaryServer server;

    @BeforeAll
    static void sell() throws IOException {
        server = TemporaryServer.start();
        try (Holdfast shop = HoldfastClient.connect(server.options())) {
            shop.receive("r1", "mug", 10).value();
            shop.receive("r2", "=1+1", 5).value();
            shop.reserve("A-1001", OrderLine.of("mug", 10).withPrice(2500)).value();
            shop.confirm("A-1001").value();
            assertThat(shop.reserve("A-1002", OrderLine.of("mug", 20)).isOk()).isFalse();
        }
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Run run(String line) {
        return Run.on(server.data(), "replay " + line);
    }

    @Test
    void aTableIsForPeopleProgramsOrSpreadsheets() {
        assertThat(run("state").out())
                .containsPattern("sku +onHand +held +committed")
                .containsPattern("mug +10 +0 +10");
        assertThat(run("state --sku mug --by location --json")
                        .json()
                        .at("/balances/0/location")
                        .asText())
                .isEqualTo("main");
        assertThat(run("statement --csv").out())
                .contains("\r\nmug,CONFIRMED,0,-10,10,", "1+1")
                .doesNotContain("\n=", "\n\"=");
        assertThat(run("explain --order A-1001").out()).contains("10 of mug at main", "CHOSEN");
    }

    @Test
    void whatIfStatesItsAssumptions() {
        assertThat(run("what-if --limit 5,10").out()).contains("extraSales", "assumptions:\n- Recorded buyers");
        assertThat(run("what-if --limit 10 --restock-percent 100 --json")
                        .json()
                        .at("/trials/1/netSales")
                        .asLong())
                .isEqualTo(25_000);
    }

    @Test
    void wrongUsageNamesItsCause() {
        assertThat(run("state --at 01/02/2030").err())
                .contains("--at \"01/02/2030\" could have the day or the month first");
        assertThat(run("statement --from 2031-01-01 --to 2030-01-01").err()).contains("--from must be before --to");
        assertThat(run("state --csv --json").exitCode()).isEqualTo(2);
        assertThat(run("reconcile").err()).contains("name at least one export");
    }

    @Test
    void reconcileFailsOnlyIfThereIsADifference(@TempDir Path folder) throws IOException {
        Path right = Files.writeString(folder.resolve("right.csv"), "Name;Status\nA-1001;paid\n");
        Path wrong = Files.writeString(folder.resolve("wrong.csv"), "order,amount\nA-1001,249.99\n");

        assertThat(run("reconcile --order-column Name --orders " + right).exitCode())
                .isZero();
        assertThat(run("reconcile --payments " + wrong).exitCode()).isZero();
        Run strict = run("reconcile --json --compare-amounts --payments " + wrong);
        assertThat(strict.exitCode()).isEqualTo(1);
        assertThat(strict.json().at("/differences/0/ledger").asText()).isEqualTo("250.00");
    }
}
