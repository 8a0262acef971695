package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCall;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.gateway.metrics.Activity;
import io.holdfast.gateway.metrics.Doors;
import io.holdfast.gateway.metrics.Metrics;
import io.holdfast.gateway.webhook.Webhooks;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.SetWebhook;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class MetricsTest {
    private static final Path RULES = Path.of("../config/prometheus-alerts.yml");
    private static final Pattern NAME = Pattern.compile("\\b(holdfast|jvm|process)_[a-z_]+");

    @TempDir
    Path directory;

    private TestServer server;
    private Web viewer;

    @BeforeEach
    void start() throws IOException {
        server = new TestServer(directory, 0, GatewayLimits.DEFAULTS);
        viewer = new Web(server.httpPort(), server.engine().createToken("prometheus", Role.VIEWER));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private String scrape() throws Exception {
        HttpResponse<String> response = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.httpPort() + "/metrics"))
                                .header("Authorization", "Bearer " + viewer.token())
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
        assertThat(response.headers().firstValue("content-type"))
                .as(response.body())
                .contains(Metrics.CONTENT_TYPE);
        return response.body();
    }

    private Map<String, Double> samples() throws Exception {
        return scrape().lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' '))
                                .replace("holdfast_", "")
                                .replace("\"", ""),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1))));
    }

    private void trade(Holdfast shop) throws Exception {
        Batch batch = new Batch();
        IntStream.range(0, 50).forEach(order -> batch.reserve("order-" + order, "mug", 1));
        shop.call(batch.reserve("order-0", "mug", 1).reserve("greedy", "mug", 5_000_000));
        shop.getStock("mug").value();
        Web web = new Web(server.httpPort(), TestServer.TOKEN);
        web.post("reserve", "{\"order\":\"web\",\"lines\":[{\"sku\":\"mug\",\"quantity\":1}]}");
        web.post("confirm", "{\"order\":\"web\"}");
        web.get("/ready");
    }

    @Test
    void bothDoorsCountEachCommandOnce() throws Exception {
        assertThat(samples()).containsEntry("results_total{result=CAPACITY}", 0.0);
        try (Holdfast shop = server.connect()) {
            trade(shop);

            assertThat(samples())
                    .containsEntry("commands_total{command=reserve}", 53.0)
                    .containsEntry("commands_total{command=get-stock}", 1.0)
                    .containsEntry("commands_total{command=get-status}", 0.0)
                    .containsEntry("results_total{result=OK}", 53.0)
                    .containsEntry("results_total{result=OUT_OF_STOCK}", 1.0)
                    .containsEntry("reservations_total{outcome=accepted}", 51.0)
                    .containsEntry("reservations_total{outcome=refused}", 1.0)
                    .containsEntry("reservations_total{outcome=duplicate}", 1.0)
                    .containsEntry("write_duration_seconds_count{door=binary}", 52.0)
                    .containsEntry("write_duration_seconds_count{door=http}", 2.0)
                    .containsEntry("connections{door=binary}", 1.0)
                    .containsEntry("live_orders", 51.0);
        }
    }

    @Test
    void theStoresFiguresAreThoseOfTheMomentOfTheScrape() throws Exception {
        Map<String, Double> before = samples();
        HoldfastEngine shop = server.engine();
        try (Webhooks webhooks = Webhooks.start(shop, directory, Files::write, Duration.ofHours(1));
                ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            shop.employ(webhooks);
            shop.setWebhook(SetWebhook.of("pager")
                            .withAddress("http://127.0.0.1:" + silent.getLocalPort())
                            .withSecret("0123456789abcdef"))
                    .value();
            shop.halt(Halt.of().withSku("mug")).value();
            shop.count("stocktake", "mug", 5);
            shop.runCheck(Check.PATROL).value();
            while (shop.getCheck(Check.PATROL).value().running()) {
                Thread.sleep(5);
            }
            shop.snapshotAndWait();
            Map<String, Double> after = samples();

            assertThat(before)
                    .containsEntry("halted_skus", 0.0)
                    .containsEntry("snapshot_timestamp_seconds", 0.0)
                    .containsEntry("webhook_lag_events", 0.0);
            assertThat(after)
                    .containsEntry("halted_skus", 1.0)
                    .containsEntry("open_variances", 1.0)
                    .containsEntry("open_alerts", 2.0)
                    .containsEntry("snapshot_lag_events", 0.0)
                    .containsEntry("check_differing_skus{check=patrol}", 0.0);
            assertThat(List.of(
                            "journal_written_bytes_total",
                            "journal_commits_total",
                            "journal_busy_seconds_total",
                            "events_total",
                            "snapshot_timestamp_seconds",
                            "webhook_lag_events"))
                    .allSatisfy(name -> assertThat(after.get(name)).as(name).isGreaterThan(before.get(name)));
            assertThat(after.get("check_timestamp_seconds{check=patrol}")).isPositive();
            assertThat(after.get("disk_free_bytes")).isPositive();
        }
    }

    @Test
    void knownLatenciesGiveTheirBucketsAndPercentiles() throws Exception {
        CompletableFuture<JsonCall> cancel = new CompletableFuture<>();
        server.engine()
                .backend()
                .send(new JsonCall(
                        JsonCommands.named("cancel"), Json.object().put("order", "A"), Text.ABSENT, cancel::complete));
        Doors doors = new Doors();
        Activity activity = new Activity(doors);
        IntStream.range(0, 98).forEach(i -> doors.binary().answered(cancel.join(), 200_000));
        IntStream.range(0, 2)
                .forEach(i -> doors.binary()
                        .answered(cancel.join(), Duration.ofSeconds(100).toNanos()));

        try (Metrics metrics = new Metrics(doors)) {
            assertThat(metrics.scrape(server.engine().backend()))
                    .contains(
                            "{door=\"binary\",le=\"1.0E-4\"} 0\n",
                            "{door=\"binary\",le=\"2.5E-4\"} 98\n",
                            "{door=\"binary\",le=\"10.0\"} 98\n",
                            "{door=\"binary\",le=\"+Inf\"} 100\n",
                            "_sum{door=\"binary\"} 200.0196\n");
        }
        activity.endSecond(Instant.EPOCH);
        assertThat(activity.describe(1).at("/seconds/0/p50Micros").asLong()).isEqualTo(200);
        assertThat(activity.describe(1).path("p99Micros").asLong()).isBetween(60_000_000L, 60_600_000L);

        IntStream.range(0, 400).forEach(i -> activity.endSecond(Instant.EPOCH));
        assertThat(activity.describe(400).has("p99Micros")).isFalse();
        assertThat(activity.describe(400).findValuesAsText("time"))
                .hasSize(Activity.KEPT_SECONDS)
                .doesNotHaveDuplicates();
    }

    @Test
    void theConsoleGetsTheSameCountsSecondBySecond() throws Exception {
        try (Holdfast shop = server.connect()) {
            trade(shop);
        }
        JsonNode activity;
        do {
            Thread.sleep(100);
            activity = viewer.get("/v1/activity").json();
        } while (sum(activity.findValues("commands")) < 55);

        assertThat(Stream.of("commands", "reservations", "refusals", "confirmations")
                        .map(activity::findValues)
                        .map(MetricsTest::sum))
                .containsExactly(55L, 51L, 1L, 1L);
        assertThat(activity.path("p50Micros").asLong()).isPositive();
        assertThat(viewer.get("/v1/activity?seconds=1").json().path("seconds")).hasSize(1);
        for (String query : List.of("seconds=0", "seconds=301", "seconds=x", "seconds=1&seconds=2", "second=1")) {
            assertThat(viewer.get("/v1/activity?" + query).toString()).contains("400", "from 1 to 300");
        }
    }

    private static long sum(List<JsonNode> numbers) {
        return numbers.stream().mapToLong(JsonNode::asLong).sum();
    }

    @Test
    void bothNeedATokenAndAStoppedEngineIsUnavailable() throws Exception {
        for (String path : List.of("/metrics", "/v1/activity")) {
            assertThat(new Web(server.httpPort(), "guess").get(path).status()).isEqualTo(401);
            assertThat(viewer.send(path, request -> request.POST(HttpRequest.BodyPublishers.ofString("{}")))
                            .status())
                    .isEqualTo(400);
        }
        server.engine().close();

        assertThat(viewer.get("/metrics").status()).isEqualTo(503);
    }

    @Test
    void theRulesAndTheManualNameOnlyMetricsThatExistAndTheManualNamesAllOfOurs() throws Exception {
        String text = scrape();
        Set<String> families = text.lines()
                .filter(line -> line.startsWith("# TYPE holdfast_"))
                .map(line -> line.split(" ", -1)[2])
                .collect(Collectors.toSet());
        Set<String> documented = namesIn(Files.readString(Path.of("../docs/monitoring.md")));

        assertThat(namesIn(text)).containsAll(namesIn(Files.readString(RULES))).containsAll(documented);
        assertThat(documented).containsAll(families).contains("holdfast_live_orders");
    }

    private static Set<String> namesIn(String text) {
        return NAME.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    @Test
    void prometheusAcceptsTheMetricsAndTheRulesFireWhenTheyShould() throws Exception {
        assumeTrue(
                new ProcessBuilder("sh", "-c", "command -v promtool").start().waitFor() == 0,
                "promtool is not installed");
        try (Holdfast shop = server.connect()) {
            trade(shop);
        }

        promtool(scrape(), "check", "metrics");
        assertThat(promtool("", "check", "rules", RULES.toString())).contains("SUCCESS");
        assertThat(promtool("", "test", "rules", "src/test/resources/prometheus-alerts-test.yml"))
                .contains("SUCCESS");
    }

    private static String promtool(String input, String... arguments) throws Exception {
        Process process = new ProcessBuilder(Stream.concat(Stream.of("promtool"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
