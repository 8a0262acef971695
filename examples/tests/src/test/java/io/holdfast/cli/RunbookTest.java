package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The runbook's commands as they are printed, against a running server. */
@Timeout(120)
class RunbookTest {
    @TempDir
    private static Path folder;

    private static Page runbook;
    private static TemporaryServer server;
    private static Holdfast shop;

    @BeforeAll
    static void start() throws IOException {
        runbook = Page.read("runbook.md");
        server = TemporaryServer.startOn(folder.resolve("data"));
        shop = HoldfastClient.connect(server.options());
        shop.receive("mugs", "mug", 100).value();
    }

    @AfterAll
    static void stop() {
        shop.close();
        server.close();
    }

    private static String follow(String heading) {
        return run(String.join("", runbook.scripts(heading)));
    }

    /** Runs each line in this process, and returns all that they print. */
    private static String run(String script) {
        assertThat(script).isNotBlank();
        StringWriter printed = new StringWriter();
        PrintWriter writer = new PrintWriter(printed, true);
        for (String line : script.lines().toList()) {
            String[] words = line.replaceFirst("^holdfast ", "")
                    .replaceAll(
                            "\"\\$\\(date .*\\)\"",
                            Instant.now().truncatedTo(ChronoUnit.MILLIS).toString())
                    .replaceAll("(--data|--to|--from|import|export) ", "$1 " + folder + "/")
                    .split(" ");
            assertThat(Main.run(writer, writer, Map.of(), words))
                    .as("%s%n%s", line, printed)
                    .isZero();
        }
        return printed.toString();
    }

    private static void sellAndLose(String order, String sku) {
        shop.receive(sku, sku, 5).value();
        shop.reserve(order, OrderLine.of(sku, 5)).value();
        shop.confirm(order).value();
        shop.adjust("lost-" + sku, sku, -2, "missing").value();
        assertThat(shop.getStock(sku).value().halted()).isTrue();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }

    @Test
    void theBackupBeforeASaleIsRestored() {
        shop.setCampaign("flash").value();
        shop.allocate("quota", "flash", "mug", 37).value();

        assertThat(follow("Before a sale")).containsPattern("flash .* 37 ");
        assertThat(shop.getStock("mug").value().halted()).isFalse();
        assertThat(follow("Restore")).contains("lastEventAt");
    }

    @Test
    void aTrueFigureOrASettledCaseLiftsAStopLoss() throws InterruptedException {
        List<String> steps = runbook.scripts("A halted SKU");
        shop.setSettings(SetSettings.of().withReleaseSeconds(1)).value();
        sellAndLose("K1", "kettle");
        sellAndLose("A1", "teapot");

        assertThat(run(steps.get(0))).contains("kettle", "teapot", "ADJUSTED");
        run(steps.get(1));
        assertThat(shop.getStock("kettle").value().halted()).isFalse();

        await(() -> shop.getOrder("A1").value().caseOpen());
        run(steps.get(2));
        assertThat(shop.getStock("teapot").value().halted()).isFalse();
    }

    @Test
    void oldSegmentsLeaveTheDisk() throws IOException {
        server.kill();
        assertThat(follow("It will not start")).contains("savedTo");
        server.restart();
        for (String key : List.of("first", "second")) {
            shop.receive(key, "saucer", 1).value();
            shop.snapshotAndWait();
        }

        follow("The disk is full");
        assertThat(folder.resolve("archive")).isNotEmptyDirectory();
    }

    @Test
    void aFreshFileOrAGreaterAgePutsStaleStockOnSale() throws IOException {
        List<String> steps = runbook.scripts("A stale source");
        shop.setLocation(SetLocation.of("supplier").withKind(LocationKind.POLLED))
                .value();
        for (String sku : List.of("jug", "tray")) {
            shop.report(Report.of(sku, 100, Instant.now().minusSeconds(3600)).withLocation("supplier"))
                    .value();
        }
        Files.writeString(folder.resolve("supplier.csv"), "sku,quantity\njug,50\n");

        assertThat(run(steps.get(0))).contains("jug", "tray");
        run(steps.get(1));
        assertThat(shop.getStock("jug").value().available()).isEqualTo(40);
        assertThat(shop.getStock("tray").value().available()).isZero();
        run(steps.get(2));
        assertThat(shop.getStock("tray").value().available()).isEqualTo(50);
    }

    @Test
    void aTokenIsReplaced() {
        shop.createToken("web-shop", Role.CHECKOUT);

        follow("A lost token");
        assertThat(shop.listTokens().value().tokens())
                .extracting(token -> token.name())
                .containsExactlyInAnyOrder("admin", "web-shop-2");
    }

    @Test
    void theOtherSectionsShowTheFieldsThatTheyName() {
        assertThat(follow("The store is full")).contains("capacityBytes", "liveOrders");
        assertThat(shop.getSettings().value().orderRetentionSeconds()).isEqualTo(21_600);
        assertThat(follow("Slow replies")).contains("snapshotRunning");
        assertThat(follow("Upgrade")).contains("lastEventAt", "FULL");
        assertThat(follow("A failed check")).contains("REBUILD");
    }
}
