package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code import} and {@code export}, against real servers. */
@Timeout(120)
class ImportTest {
    private static TemporaryServer server;
    private static Holdfast shop;

    @TempDir
    Path directory;

    @BeforeAll
    static void start() throws IOException {
        server = TemporaryServer.start();
        shop = HoldfastClient.connect(server.options());
    }

    @AfterAll
    static void stop() {
        shop.close();
        server.close();
    }

    private static Run run(String line) {
        return Run.on(server.data(), line + " --json");
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(directory, "file", ".csv"), text);
    }

    private static long onHand(String sku) {
        return shop.getStock(sku).value().onHand();
    }

    private static void sell(String order, String sku, int units) {
        shop.reserve(order, OrderLine.of(sku, units)).value();
        shop.confirm(order).value();
        shop.ship("ship-" + order, order).value();
    }

    @Test
    void unknownLocationsAreNamedBeforeAnythingIsAppliedAndASecondRunChangesNothing() {
        String command = "import " + DryRunTest.SAMPLES.resolve("plain.csv");

        Run refused = run(command);
        assertThat(refused.exitCode()).isOne();
        assertThat(refused.err()).contains("unknown locations: \"west\"", "--create-locations");
        assertThat(shop.getStock("MUG-01").result()).isEqualTo(Result.UNKNOWN_SKU);

        assertThat(run(command + " --create-locations").out())
                .contains(
                        "\"loaded\":4,\"unchanged\":0,\"leftOut\":0,\"createdLocations\":[\"west\"]",
                        "when the file was last modified");
        sell("first", "MUG-01", 20);
        assertThat(run(command).out()).contains("\"result\":\"OK\",\"loaded\":0,\"unchanged\":4");
        assertThat(Stream.of("MUG-01", "0077", "77", "Café crème 250 g").map(ImportTest::onHand))
                .containsExactly(100L, 5L, 9L, 1500L);
    }

    @Test
    void aLocationThatLooksLikeAnotherIsNotCreated() throws IOException {
        Run run = run("import --create-locations " + file("sku,location,quantity\ntypo,Main,1\n"));

        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains("\"Main\" (like \"main\")");
    }

    @Test
    void aFaultLateInTheFileStopsAllOfIt() throws IOException {
        Path file = file("sku,quantity\n"
                + IntStream.range(0, 5000).mapToObj(i -> "late-" + i + ",1\n").collect(joining()));
        Files.write(file, new byte[] {(byte) 0xE9, ',', '1'}, StandardOpenOption.APPEND);

        assertThat(run("import " + file).err()).contains("--encoding");
        assertThat(shop.getStock("late-0").result()).isEqualTo(Result.UNKNOWN_SKU);
    }

    @Test
    void refusalsAreListedInTheFilesOrderAcrossBatches() throws IOException {
        Instant now = Instant.now();
        run("import --as-of " + now + " " + file("sku,quantity\nmany-3,30\nmany-4000,40\n"));
        String rows = IntStream.range(2, 5000)
                .mapToObj(i -> "many-" + i + "," + (i == 900 ? "x" : i) + "\n")
                .collect(joining());

        Run run = run("import --as-of " + now.minusSeconds(60) + " " + file("sku,quantity\n" + rows));

        assertThat(DryRunTest.listed(run))
                .satisfiesExactly(
                        entry -> assertThat(entry).startsWith("3 many-3 at main: STALE_REPORT"),
                        entry -> assertThat(entry).startsWith("900 many-900"),
                        entry -> assertThat(entry).startsWith("4000 many-4000 at main: STALE_REPORT"));
        assertThat(run.out()).contains("\"result\":\"OK\",\"loaded\":4995,\"unchanged\":0,\"leftOut\":3");
        assertThat(Stream.of("many-3", "many-4999").map(ImportTest::onHand)).containsExactly(30L, 4999L);
    }

    @Test
    void aTokenThatMayNotReportStopsTheImportEarly() throws IOException {
        Path token = file(shop.createToken("watcher", Role.VIEWER));
        String rows =
                IntStream.range(0, 20_000).mapToObj(i -> "denied-" + i + ",1\n").collect(joining());

        Run run = run("import --token-file " + token + " " + file("sku,quantity\n" + rows));

        assertThat(run.exitCode()).isOne();
        assertThat(run.json().get("message").asText()).contains("line 2 by FORBIDDEN", "later rows were not sent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx"})
    void anExportUndoesNothingLaterAndFillsAnEmptyStore(String format) throws IOException {
        List<String> skus = Stream.of("=1+1", "0077", "'", "卫衣,\"L\"")
                .map(name -> name + format)
                .toList();
        skus.forEach(sku -> shop.receive("in-" + sku, sku, 10).value());
        sell("before-" + format, skus.get(0), 1);
        run("import "
                + file("sku,quantity\n"
                        + IntStream.range(0, 1100)
                                .mapToObj(i -> format + i + ",1\n")
                                .collect(joining())));
        Path export = directory.resolve("stock." + format);
        assertThat(run("export " + export).exitCode()).isZero();
        sell("after-" + format, skus.get(0), 2);
        shop.reserve("held-" + format, OrderLine.of(skus.get(1), 4)).value();

        assertThat(run("import " + export).out()).contains("\"result\":\"OK\"", "column \\\"asOf\\\"");

        assertThat(skus.stream().map(sku -> shop.getStock(sku).value().available()))
                .containsExactly(7L, 6L, 10L, 10L);
        try (TemporaryServer empty = TemporaryServer.start();
                Holdfast other = HoldfastClient.connect(empty.options())) {
            assertThat(Run.on(empty.data(), "import --json --create-locations " + export)
                            .out())
                    .contains("\"leftOut\":0");
            assertThat(skus.stream().map(sku -> other.getStock(sku).value().onHand()))
                    .containsExactly(9L, 10L, 10L, 10L);
            assertThat(other.getStock(format + 1099).value().onHand()).isOne();
        }
    }

    @Test
    void anExportLeavesAnExistingFileAloneUnlessToldAndUnlessItSucceeds() throws IOException {
        Path file = file("mine");

        assertThat(run("export " + file).err()).contains("--replace");
        assertThat(run("export --replace --location nowhere " + file).err()).contains("UNKNOWN_LOCATION");
        assertThat(file).hasContent("mine");
        assertThat(directory.toFile().list()).hasSize(1);
        assertThat(run("export --replace " + file).exitCode()).isZero();
        assertThat(file).content(UTF_8).startsWith("\uFEFFsku,location,quantity,asOf");
    }

    @Test
    void liveOrdersAreRecordedPastTheStockAndNeverPayForAnother() throws IOException {
        shop.receive("in-live", "live", 3).value();
        shop.reserve("L3", OrderLine.of("live", 1)).value();
        String command = "import --kind orders "
                + file("order,sku,quantity,status\nL1,live,2,paid\nL2,live,1,unpaid\nL3,live,5,paid\nL1,live,4,paid\n");

        Run first = run(command);
        Run second = run(command);

        assertThat(first.exitCode()).isOne();
        assertThat(first.out()).contains("\"loaded\":3,\"unchanged\":0,\"leftOut\":1", "CONFLICT");
        assertThat(second.out()).contains("\"loaded\":0,\"unchanged\":3,\"leftOut\":1");
        assertThat(Stream.of("L1", "L2", "L3")
                        .map(order -> shop.getOrder(order).value().state()))
                .containsExactly(OrderState.CONFIRMED, OrderState.HELD, OrderState.HELD);
        assertThat(shop.getStock("live").value().committed()).isEqualTo(6);
    }

    @Test
    void importedRoutesDecideWhereAnOrderShipsFrom() throws IOException {
        run("import --create-locations " + file("sku,location,quantity\nrouted,inland,50\nrouted,harbour,50\n"));

        Run run = run(
                "import --kind routes "
                        + file(
                                "location,region,distance\ninland,coast,900\nharbour,coast,5\ninland,hills,5\nharbour,hills,900\n"));

        assertThat(run.out()).contains("\"loaded\":4");
        assertThat(run("reserve --order R1 --line routed:1 --region coast").out())
                .contains("harbour");
        assertThat(run("reserve --order R2 --line routed:1 --region hills").out())
                .contains("inland");
    }
}
