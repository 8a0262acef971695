package io.holdfast.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.sbe.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CommandLineTest {
    private static TemporaryServer server;

    @BeforeAll
    static void start() throws IOException {
        server = TemporaryServer.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Run run(String line) {
        return Run.on(server.data(), line);
    }

    @Test
    void anOrderGoesFromDeliveryToShipment() {
        assertThat(run("receive --key in-1 --sku @耳机:黑 --quantity 5").exitCode())
                .isZero();
        assertThat(run("reserve --order 0077 --line @耳机:黑:9 --partial").out()).contains("HELD", "@耳机:黑  main      5");
        assertThat(run("amend --key am-1 --order 0077 --lines [{\"sku\":\"@耳机:黑\",\"quantity\":3,\"price\":9900}]")
                        .exitCode())
                .isZero();
        assertThat(run("extend --key ex-1 --order 0077 --hold-seconds 3600 --deposit=false")
                        .exitCode())
                .isZero();
        assertThat(run("confirm --order 0077").exitCode()).isZero();
        assertThat(run("cancel --key ca-1 --order 0077 --line @耳机:黑:1 --json")
                        .json()
                        .get("released")
                        .asInt())
                .isEqualTo(1);
        assertThat(run("ship --key out-1 --order 0077").exitCode()).isZero();

        assertThat(run("get-order --order 0077 --json").json().at("/lines/0"))
                .hasToString(
                        "{\"sku\":\"@耳机:黑\",\"location\":\"main\",\"held\":0,\"committed\":0,\"shipped\":2,\"unbacked\":0,\"price\":9900}");
        assertThat(run("replay verify --json").json().get("comparedWithLive").asBoolean())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            get-stock --sku nothing                       | 1 | UNKNOWN_SKU
            reserve --order B --line mug                  | 2 | write --line as SKU:QUANTITY
            receive --key k --sku mug --quantity 1.5      | 1 | quantity must be a whole number
            cancel --order B --key k --lines []           | 1 | lines must be a list
            cancel --order B --key k --lines null         | 1 | lines must be a list
            cancel --order B --line mug:1                 | 1 | key is required with lines
            receive --sku mug --quantity 1                | 2 | Missing required option: '--key=NAME'
            reserve --order B --line mug:1 --hold-secs 5  | 2 | --hold-seconds
            serve --port 0                                | 1 | is in use by another engine
            serve --bind 0.0.0.0                          | 2 | give --tls-cert and --tls-key, or --allow-plaintext
            serve --tls-cert cert.pem                     | 2 | --tls-cert and --tls-key go together
            revoke-token --name nobody                    | 1 | UNKNOWN_TOKEN
            create-token --name admin --role viewer       | 1 | is already named
            restore --from pom.xml                        | 1 | is not a whole Holdfast backup
            replay recover                                | 1 | stop it first
            bench --connections 0                         | 2 | --connections must be from 1
            """)
    void aMistakeExitsNonZeroAndNamesItsCause(String line, int exitCode, String cause) {
        Run run = run(line);

        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(run.out() + run.err()).contains(cause).doesNotContain("\tat ");
    }

    @Test
    void aServerIsFoundByUrlAndToken(@TempDir Path elsewhere) throws IOException {
        String url = "tcp://" + server.options();
        Path wrong = Files.writeString(elsewhere.resolve("token"), "guess");

        assertThat(Run.of(
                                "get-status",
                                "--url",
                                url,
                                "--token-file",
                                AdminToken.file(server.data()).toString())
                        .exitCode())
                .isZero();
        assertThat(Run.of("get-status", "--url", url, "--token-file", wrong.toString())
                        .err())
                .contains("the token is wrong");
        assertThat(Run.on(elsewhere, "get-status").err()).contains("no server is running on");
        assertThat(Files.getPosixFilePermissions(AdminToken.file(server.data())))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aCopyOfTheDirectoryDoesNotLeadToTheOriginalsServer(@TempDir Path copy) throws IOException {
        for (String file : List.of("server.json", "admin.token", "lock")) {
            Files.copy(server.data().resolve(file), copy.resolve(file));
        }

        Run run = Run.on(copy, "receive --key copy --sku copied --quantity 1 --json");

        assertThat(run.json().get("message").asText()).startsWith("no server is running on");
        assertThat(run("get-stock --sku copied").out()).contains("UNKNOWN_SKU");
    }

    @Test
    void everyCommandHasHelpWithAnExampleAndJson() {
        Stream<String> own = Stream.of(
                "demo",
                "serve",
                "rehearse",
                "bench",
                "replay verify",
                "replay archive",
                "replay recover",
                "backup",
                "restore",
                "create-token");
        Stream.concat(own, JsonCommands.commands().stream().map(Message::op))
                .forEach(command -> assertThat(
                                Run.of((command + " --help").split(" ")).out())
                        .contains("Example", "holdfast " + command, "--json"));
    }

    @Test
    void benchAcknowledgesExactlyWhatTheServerHolds() {
        JsonNode closedLoop = run("bench --connections 3 --in-flight 100 --requests 20000 --json")
                .json();
        JsonNode paced = run("bench --connections 2 --rate 20000 --requests 5000 --warm-up 0 --json")
                .json();

        assertThat(closedLoop.fieldNames())
                .toIterable()
                .contains("perSecond", "p50Micros", "p99Micros", "p999Micros", "maxMicros");
        assertThat(paced.get("acknowledged").asLong()).isEqualTo(5000);
        assertThat(run("get-stock --sku bench-hot --json").json().get("held").asLong())
                .isEqualTo(closedLoop.get("acknowledged").asLong() + 5000);
    }

    @Test
    void benchMeasuresStallsWhileTheChoresReallyRun() {
        JsonNode report = Run.of("bench", "--stalls", "10000", "--json").json();

        assertThat(report.get("expired").asInt()).isEqualTo(10_000);
        assertThat(report.findValuesAsText("during"))
                .containsExactly(
                        "table growth",
                        "no chore",
                        "snapshot",
                        "patrol",
                        "full check",
                        "mass expiry",
                        "backing",
                        "promotion");
        assertThat(report.get("cutIn").asInt()).isZero();
    }

    @Test
    void benchRunsTheOtherWorkloads() {
        long acknowledged = run("bench --workload campaign --connections 2 --requests 5000 --json")
                .json()
                .get("acknowledged")
                .asLong();
        assertThat(run("get-campaign --campaign bench-campaign --sku bench-campaign --json")
                        .json()
                        .get("held")
                        .asLong())
                .isEqualTo(acknowledged)
                .isGreaterThanOrEqualTo(5000);
        assertThat(run("list-limits --json").json().at("/limits/0/counted").asLong())
                .isEqualTo(acknowledged);
        assertThat(run("bench --workload lifecycle --connections 2 --requests 30000 --json")
                        .json()
                        .get("refused"))
                .isEmpty();
        assertThat(run("get-stock --sku bench-lifecycle --json")
                        .json()
                        .get("onHand")
                        .asLong())
                .isLessThan(1_000_000_000);
        assertThat(run("bench --workload sold-out --requests 3000 --warm-up 0 --json")
                        .json()
                        .get("refused"))
                .hasToString("{\"OUT_OF_STOCK\":3000}");
    }

    @Test
    void benchReplaysAnOrderExportAgainstHalfTheStockItWants(@TempDir Path exports) throws IOException {
        String rows = IntStream.range(0, 400)
                .mapToObj(order -> order + ",replayed,1\n")
                .collect(joining());
        Path file = Files.writeString(exports.resolve("orders.csv"), "order,sku,quantity\n" + rows);

        JsonNode outcome = run("bench --orders " + file + " --json").json();

        assertThat(outcome.get("problems")).isEmpty();
        assertThat(outcome.get("ordersHeld").asInt()).isEqualTo(200);
        assertThat(outcome.get("acknowledged").asInt()).isEqualTo(400);
    }
}
