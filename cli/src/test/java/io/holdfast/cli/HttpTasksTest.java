package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.tables.TableWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Import and statements at a real server's HTTP door. Its heap is small, and so are the limits that follow from it. */
@Timeout(120)
class HttpTasksTest {
    private static final String MODIFIED = "modified=" + Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static TemporaryServer server;
    private static Holdfast shop;
    private static String url;
    private static String depot;
    private static String viewer;

    private record Answer(int status, String text) {
        JsonNode json() {
            return Run.parse(text);
        }

        String refusal() {
            return status + " " + json().path("message").asText();
        }
    }

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        HoldfastEngine.open(folder.resolve("data")).close();
        Files.writeString(Files.createDirectory(folder.resolve("data/uploads")).resolve("left-by-a-crash"), "sku");
        server = TemporaryServer.startOn(
                folder.resolve("data"),
                builder -> builder.command().add(builder.command().indexOf("-cp"), "-Xmx96m"));
        shop = HoldfastClient.connect(server.options());
        url = ServerFile.read(server.data()).orElseThrow().httpUrl();
        depot = shop.createToken("depot", Role.WAREHOUSE);
        viewer = shop.createToken("auditor", Role.VIEWER);
    }

    @AfterAll
    static void stop() {
        shop.close();
        server.close();
    }

    @AfterEach
    void noUploadIsLeft() {
        assertThat(server.data().resolve("uploads")).isEmptyDirectory();
    }

    private static Answer send(String token, String target, UnaryOperator<HttpRequest.Builder> method)
            throws Exception {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + target)).header("Authorization", "Bearer " + token);
        HttpResponse<String> response =
                CLIENT.send(method.apply(request).build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        return new Answer(response.statusCode(), response.body());
    }

    private static Answer upload(String token, String query, byte[] file) throws Exception {
        return send(
                token, "/v1/import?" + query, request -> request.POST(HttpRequest.BodyPublishers.ofByteArray(file)));
    }

    private static Answer upload(String query, String file) throws Exception {
        return upload(depot, query, file.getBytes(UTF_8));
    }

    private static Answer get(String target) throws Exception {
        return send(viewer, target, request -> request);
    }

    @Test
    void aPreviewChangesNothingAndAnImportTakesEffectOnceInTheCallersName() throws Exception {
        String file = "sku,qty\nmug,5\ntea,lots\n";

        JsonNode preview = upload("dry-run=true&" + MODIFIED, file).json();
        assertThat(preview.path("rows")).hasToString("[{\"sku\":\"mug\",\"location\":\"main\",\"quantity\":5}]");
        assertThat(preview.at("/skipped/0/line").asInt()).isEqualTo(3);
        assertThat(preview.at("/skipped/0/reason").asText()).endsWith("qty \"lots\" is not a number");
        assertThat(shop.getStock("mug").result()).isEqualTo(Result.UNKNOWN_SKU);

        assertThat(upload(MODIFIED, file).text())
                .contains("\"result\":\"OK\",\"loaded\":1,\"unchanged\":0,\"leftOut\":1");
        shop.adjust("broken", "mug", -2, "broken").value();
        assertThat(upload(MODIFIED, file).text()).contains("\"loaded\":0,\"unchanged\":1");
        assertThat(shop.getStock("mug").value().onHand()).isEqualTo(3);
        assertThat(shop.getHistory(GetHistory.of().withSku("mug")).value().entries())
                .extracting(LedgerEntry::actor)
                .containsExactly("depot", "admin");
    }

    @Test
    void eachRowNeedsTheRoleOfItsCommand() throws Exception {
        String file = "sku,qty,location\nbowl,5,east\n";
        String create = "create-locations=true&" + MODIFIED;

        assertThat(upload(viewer, "dry-run=true&" + MODIFIED, file.getBytes(UTF_8))
                        .status())
                .isEqualTo(403);
        assertThat(upload("dry-run=true&" + MODIFIED, file).json().path("unknownLocations"))
                .hasToString("[\"east\"]");
        assertThat(upload(MODIFIED, file).refusal())
                .startsWith("400 nothing was imported, because of unknown locations: \"east\"");
        assertThat(upload(create, file).status()).isEqualTo(403);
        assertThat(upload("kind=orders", "order,sku,quantity,status\n1,bowl,1,paid\n")
                        .refusal())
                .startsWith("409 stopped at line 2 by FORBIDDEN");
        assertThat(shop.getStock("bowl").result()).isEqualTo(Result.UNKNOWN_SKU);

        assertThat(upload(server.options().token(), create, file.getBytes(UTF_8))
                        .json()
                        .path("createdLocations"))
                .hasToString("[\"east\"]");
        assertThat(upload("dry-run=true&" + MODIFIED, file.replace("east", "East"))
                        .json()
                        .path("warnings")
                        .toString())
                .contains("like");
    }

    @Test
    void workbooksAndOtherEncodingsAreRead() throws Exception {
        ByteArrayOutputStream workbook = new ByteArrayOutputStream();
        TableWriter table = TableWriter.xlsx(workbook, List.of("SKU", "On hand"));
        table.text("0077").number(12).endRow();
        table.finish();
        byte[] chinese = "商品编码,库存数量\n茶杯,7\n".getBytes("GBK");

        assertThat(upload(depot, MODIFIED, workbook.toByteArray()).status()).isEqualTo(200);
        assertThat(upload(depot, "name=a.csv&" + MODIFIED, chinese).refusal())
                .startsWith("400 a.csv is not UTF-8 text");
        assertThat(upload(depot, "encoding=GBK&" + MODIFIED, chinese).status()).isEqualTo(200);
        assertThat(shop.getStock("0077").value().onHand()).isEqualTo(12);
        assertThat(shop.getStock("茶杯").value().onHand()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name=a.csv                | sku,qty;x,1   | 400 a.csv has no column of times
            as-of=now                 | sku,qty;x,1   | 400 --as-of now would be another time
            as-of=2020-01-01&dry-run  | sku,qty;x,1   | 400 dry-run has no value
            dry-run=perhaps           | sku,qty;x,1   | 400 Invalid value for option '--dry-run'
            encoding=nonsense         | sku,qty;x,1   | 400 Invalid value for option '--encoding'
            modified=soon             | sku,qty;x,1   | 400 --modified "soon"
            as-of=2020-01-01          | ;             | 400 the file is empty
            as-of=2020-01-01          | sku,qty;x,"1  | 400 the file has a quote on line 2
            as-of=2020-01-01          | sku,qty;x,y   | 409 every row was left out
            """)
    void aRefusalNamesItsCause(String query, String file, String refusal) throws Exception {
        assertThat(upload(query, file.replace(';', '\n')).refusal()).startsWith(refusal);
        assertThat(shop.getStock("x").result()).isEqualTo(Result.UNKNOWN_SKU);
    }

    @Test
    void whatWouldFillTheServersHeapIsRefusedAndLongListsAreCut() throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[13 << 20]);
        }

        assertThat(upload(depot, MODIFIED, packed.toByteArray()).refusal())
                .matches("400 the file unpacks to more than \\d+ MiB beside its sheets.*");
        assertThat(upload(depot, MODIFIED, Arrays.copyOf(packed.toByteArray(), 200))
                        .refusal())
                .startsWith("400 the file is damaged");
        assertThat(upload(MODIFIED, "sku,qty\n" + "y,1\n".repeat(200_000)).refusal())
                .matches("400 the file has more than [\\d,]+ rows.*");
        JsonNode repeats = upload("dry-run=true&" + MODIFIED, "sku,qty\n" + "y,1\n".repeat(1501))
                .json();
        assertThat(repeats.path("skipped")).hasSize(1000);
        assertThat(repeats.path("moreSkipped").asInt()).isEqualTo(500);
    }

    @Test
    void aStatementComesInPagesOrAsTheCommandsCsv() throws Exception {
        shop.call(SetLocation.of("annex")).value();
        shop.call(Receive.of("r1", "--by", 10).withLocation("annex")).value();
        shop.call(Receive.of("r2", "=1+1", 4).withLocation("annex")).value();
        shop.reserve("o1", OrderLine.of("=1+1", 3)).value();

        JsonNode first = get("/v1/statement?location=annex&moved=true&limit=1").json();
        JsonNode second = get("/v1/statement?location=annex&moved=true&limit=1&cursor=" + first.path("cursor"))
                .json();
        assertThat(first.path("entries").findValuesAsText("sku")).containsOnly("--by");
        assertThat(second.path("entries").findValuesAsText("entry"))
                .containsExactly("OPENING", "RECEIVED", "RESERVED", "CLOSING");
        assertThat(second.at("/entries/3").toString())
                .startsWith("{\"sku\":\"=1+1\",\"location\":\"annex\",\"entry\":\"CLOSING\",\"onHand\":4,\"held\":3");
        assertThat(second.has("cursor")).isFalse();
        assertThat(get("/v1/statement?sku=--by&from=2999-01-01")
                        .json()
                        .path("entries")
                        .findValuesAsText("onHand"))
                .containsExactly("10", "10");
        assertThat(get("/v1/statement.csv?location=annex").text())
                .contains("'=1+1,annex,CLOSING,4,3")
                .isEqualTo(Run.on(server.data(), "replay statement --location annex --csv")
                        .out());
    }

    @ParameterizedTest
    @CsvSource({
        "statement?sku=nothing, 404 No SKU",
        "statement.csv?location=nowhere, 404 No location",
        "statement?campaign=never, 404 No campaign",
        "statement?from=2030-02-01&to=2030-01-01, 400 --from must be before --to",
        "statement?limit=1001, 400 limit must be",
        "statement.csv?limit=5, 400 unknown parameter"
    })
    void aStatementIsRefusedWithItsCause(String target, String refusal) throws Exception {
        assertThat(get("/v1/" + target).refusal()).startsWith(refusal);
    }

    @Test
    void theDescriptionHasTheCommandsOptions() throws Exception {
        JsonNode paths = get("/openapi.json").json().path("paths");

        assertThat(paths.at("/~1v1~1import/post/parameters").findValuesAsText("name"))
                .contains("dry-run", "sheet", "location-columns");
        assertThat(paths.at("/~1v1~1statement/get/parameters").findValuesAsText("name"))
                .contains("from", "cursor");
        assertThat(paths.has("/v1/statement.csv")).isTrue();
    }

    @Test
    void theManualsExamplesRun(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("stock.csv"), "sku,quantity\nkettle,8\n");
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("admin.token"), depot);
        StringBuilder script = new StringBuilder();
        for (String page : List.of("docs/files.md", "docs/replay.md")) {
            DocsTest.blocks(page, "sh").stream()
                    .filter(block -> block.contains("curl"))
                    .forEach(script::append);
        }

        Process shell = new ProcessBuilder("sh", "-ec", script.toString().replace("localhost:7412", url))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(shell.inputReader(UTF_8).lines().collect(Collectors.joining("\n")))
                .contains("\"wouldLoad\":1", "\"loaded\":1", "\"entry\":\"CLOSING\",\"onHand\":8");
        assertThat(shell.waitFor()).isZero();
        assertThat(folder.resolve("statement.csv")).content(UTF_8).contains("kettle,main,REPORTED,8");
    }
}
