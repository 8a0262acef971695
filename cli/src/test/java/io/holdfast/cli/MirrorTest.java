package io.holdfast.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.cli.TestDatabase.Kind;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.Ship;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The mirror as a process, on real databases, beside a real server, while all three are killed. */
@Timeout(900)
class MirrorTest {
    private static final int KILLS = Integer.getInteger("holdfast.mirrorKills", 1);
    private static final int ORDERS_A_ROUND = 4000;
    private static final List<String> SKUS = List.of("mug", "Mug", "杯子😀", "o'clock\"; --");

    @TempDir
    Path folder;

    private final Random random = new Random(1);
    private final List<Process> mirrors = new ArrayList<>();
    private int orders;

    @AfterEach
    void stopMirrors() {
        mirrors.forEach(mirror -> mirror.destroyForcibly().onExit().join());
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theTablesEqualTheLedgerWhateverIsKilled(Kind kind) throws Exception {
        try (TestDatabase database = TestDatabase.start(kind);
                TemporaryServer server = TemporaryServer.startOn(folder.resolve("data"));
                Holdfast shop = HoldfastClient.connect(server.options())) {
            open(shop);
            for (int kill = 0; kill < KILLS; kill++) {
                sell(shop, ORDERS_A_ROUND);
                long before = cursor(database);
                Process mirror = startMirror(server, database);
                await(mirror, () -> cursor(database) > before);
                Thread.sleep(random.nextInt(60));
                mirror.destroyForcibly().waitFor();
                boolean wasBusy = cursor(database) < shop.getStatus().value().sequence();
                System.out.printf("%s, kill %d: %s%n", kind, kill, wasBusy ? "in mid-work" : "idle");
                if (kill % 3 == 0) {
                    shop.snapshotAndWait();
                }
            }
            Process mirror = startMirror(server, database);
            long before = cursor(database);
            sell(shop, ORDERS_A_ROUND);
            await(mirror, () -> cursor(database) > before);
            database.kill();
            if (kind == Kind.SQLITE || KILLS > 1) {
                server.kill();
                server.restart();
            }
            sell(shop, ORDERS_A_ROUND / 10);
            database.restart();
            long end = shop.getStatus().value().sequence();
            await(mirror, () -> cursor(database) >= end);

            assertBalances(database, server.data());
            assertOrders(database, shop);
            assertThat(Files.readString(folder.resolve("mirror.log"))).doesNotContain(TestDatabase.PASSWORD);
            if (kind != Kind.SQLITE) {
                assertPasswordsStayHidden(database, server.data());
            }
        }
    }

    private static void open(Holdfast shop) {
        shop.call(SetLocation.of("east")).value();
        shop.call(SetCampaign.of("flash")).value();
        for (String sku : SKUS) {
            shop.receive("main " + sku, sku, 1500).value();
            shop.call(Receive.of("east " + sku, sku, 500).withLocation("east")).value();
            shop.call(SetPolicy.of(sku).withMode(Mode.UNLIMITED)).value();
            shop.call(Allocate.of("flash " + sku, "flash", sku, 300)).value();
        }
    }

    private void sell(Holdfast shop, int count) {
        List<io.holdfast.protocol.message.Command<?>> commands = new ArrayList<>();
        for (int i = 0; i < count; i++, orders++) {
            String order = (orders % 2 == 0 ? "o" : "O") + orders / 2;
            OrderLine line = OrderLine.of(SKUS.get(random.nextInt(SKUS.size())), 1 + random.nextInt(3));
            commands.add(Reserve.of(order, i % 20 == 0 ? line.withCampaign("flash") : line)
                    .withHoldSeconds(86_400));
            commands.addAll(List.of(Confirm.of(order), i % 3 == 0 ? Cancel.of(order) : Ship.of("s" + order, order))
                    .subList(0, random.nextInt(3)));
        }
        commands.stream().map(shop::submit).toList().forEach(CompletableFuture::join);
    }

    private static void assertBalances(TestDatabase database, Path data) throws SQLException {
        assertThat(database.query("SELECT sku, location, on_hand, held, committed, watermark FROM holdfast_stock"))
                .containsExactlyInAnyOrderElementsOf(replayed(
                        data, "state --by location", "sku", "location", "onHand", "held", "committed", "watermark"));
        assertThat(database.query("SELECT sku, campaign, quota, quota_held, sold FROM holdfast_accounts"))
                .containsExactlyInAnyOrderElementsOf(
                        replayed(data, "state --by campaign", "sku", "campaign", "quota", "quotaHeld", "sold"));
        String sums = Stream.of("on_hand", "held", "committed", "watermark")
                .map(fact -> "SUM(CASE WHEN fact = '" + fact + "' THEN units ELSE 0 END)")
                .collect(joining(", "));
        assertThat(database.query("SELECT sku, location, reason, " + sums
                        + " FROM holdfast_ledger WHERE location IS NOT NULL GROUP BY sku, location, reason"))
                .containsExactlyInAnyOrderElementsOf(replayed(
                                data,
                                "statement --by location",
                                "sku",
                                "location",
                                "entry",
                                "onHand",
                                "held",
                                "committed",
                                "watermark")
                        .stream()
                        .filter(row -> !row.contains("OPENING") && !row.contains("CLOSING"))
                        .toList());
        // A row that was lost or repeated would break its balance's chain.
        assertThat(database.query("""
                SELECT COUNT(*) FROM (
                  SELECT balance_before, balance_after, units, COALESCE(LAG(balance_after) OVER (
                    PARTITION BY sku, fact, CASE WHEN fact IN ('quota', 'quota_held', 'sold') THEN campaign ELSE location END
                    ORDER BY sequence, entry), 0) AS earlier
                  FROM holdfast_ledger) entries
                WHERE earlier <> balance_before OR balance_before + units <> balance_after""")).containsExactly("0");
    }

    private static void assertOrders(TestDatabase database, Holdfast shop) throws SQLException {
        List<String> rows =
                database.query("SELECT order_id, state, held, committed, shipped, unbacked FROM holdfast_orders");
        assertThat(rows).hasSize((int) shop.getStatus().value().orders());
        assertThat(rows.stream().map(row -> shop.submit(GetOrder.of(row.split(" ")[0]))).toList().stream()
                        .map(reply -> reply.join().value())
                        .map(order -> Stream.of(
                                        order.order(),
                                        order.state(),
                                        order.held(),
                                        order.committed(),
                                        order.shipped(),
                                        order.unbacked())
                                .map(Object::toString)
                                .collect(joining(" "))))
                .isEqualTo(rows);
    }

    private static void assertPasswordsStayHidden(TestDatabase database, Path data) {
        String url = database.url().replace("mariadb", "mysql");
        assertThat(Run.on(data, "replay mirror --once --jdbc " + url + "&password=" + TestDatabase.PASSWORD)
                        .exitCode())
                .isZero();
        for (String wrong : List.of(
                url + "&password=not-this",
                url + "&password=not-this%",
                url + ";password=not-this",
                url.replace("//", "//books:not-this@"),
                url.replace("127.0.0.1:", "127.0.0.1:x") + "&password=not-this",
                url.replace("jdbc:", "jbdc:") + "&password=not-this")) {
            Run run = Run.on(data, "replay mirror --json --jdbc " + wrong);
            assertThat(run.exitCode()).as(wrong).isNotZero();
            assertThat(run.out() + run.err()).contains("holdfast: ").doesNotContain("not-this");
        }
    }

    private static List<String> replayed(Path data, String command, String... fields) {
        return Run.on(data, "replay " + command + " --json")
                .json()
                .get(command.startsWith("statement") ? "entries" : "balances")
                .valueStream()
                .map(row ->
                        Stream.of(fields).map(field -> row.get(field).asText()).collect(joining(" ")))
                .toList();
    }

    private static long cursor(TestDatabase database) {
        try {
            return database.query("SELECT sequence FROM holdfast_mirror").stream()
                    .mapToLong(Long::parseLong)
                    .sum();
        } catch (SQLException notMadeYet) {
            return 0;
        }
    }

    private Process startMirror(TemporaryServer server, TestDatabase database) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "replay",
                "mirror",
                "--data",
                server.data().toString(),
                "--jdbc",
                database.url()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("mirror.log").toFile()));
        builder.environment().put("HOLDFAST_JDBC_PASSWORD", TestDatabase.PASSWORD);
        mirrors.add(builder.start());
        return mirrors.get(mirrors.size() - 1);
    }

    private void await(Process mirror, Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            assertThat(mirror.isAlive())
                    .as(Files.readString(folder.resolve("mirror.log")))
                    .isTrue();
            Thread.sleep(25);
        }
    }
}
