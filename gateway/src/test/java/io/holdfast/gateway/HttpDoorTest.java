package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.gateway.http.HttpDoor;
import io.holdfast.gateway.json.JsonCommands;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(90)
class HttpDoorTest {
    private static final String AUTHORIZED = "Authorization: Bearer " + TestServer.TOKEN + "\r\n";
    private static final String ORDER = "{\"order\":\"A\",\"lines\":[{\"sku\":\"mug\",\"quantity\":2}]}";
    private static final String RESERVE =
            "POST /v1/reserve HTTP/1.1\r\n" + AUTHORIZED + "Content-Length: " + ORDER.length() + "\r\n\r\n" + ORDER;
    private static final String LAST =
            "GET /v1/get-stock?sku=mug HTTP/1.1\r\n" + AUTHORIZED + "Connection: close\r\n\r\n";

    private TestServer server;
    private Web web;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        server = new TestServer(directory, 0, new GatewayLimits(100, 64 << 20, Duration.ofSeconds(10)));
        web = new Web(server.httpPort(), TestServer.TOKEN);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    /** Sends each part in a write of its own, and returns all that comes back until the server closes. */
    private String converse(String... parts) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.httpPort())) {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(60_000);
            for (String part : parts) {
                socket.getOutputStream().write(part.getBytes(UTF_8));
                server.held();
            }
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void writesGoByPostAndReadsByEither() throws Exception {
        assertThat(web.post("receive", "{\"key\":\"k\",\"sku\":\"耳机 a;b\",\"quantity\":3}"))
                .hasToString("200 {\"result\":\"OK\",\"onHand\":3}");
        assertThat(web.post("reserve", ORDER).json().get("deadline").asText()).endsWith("Z");
        assertThat(web.post("reserve", ORDER).json().get("duplicate").asBoolean())
                .isTrue();

        assertThat(web.get("/v1/get-order?order=A")).isEqualTo(web.post("get-order", "{\"order\":\"A\"}"));
        assertThat(web.get("/v1/get-stocks?skus=mug&skus=" + URLEncoder.encode("耳机 a;b", UTF_8))
                        .json()
                        .findValuesAsText("available"))
                .containsExactly("999998", "3");
        assertThat(web.get("/v1/list-orders?state=held&limit=1")
                        .json()
                        .at("/orders/0/order")
                        .asText())
                .isEqualTo("A");
        assertThat(web.post("get-status", "").status()).isEqualTo(200);
        assertThat(converse(LAST.replace("mug", "耳机+a;b"))).contains("\"onHand\":3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/reserve          | {"order":"B","lines":[{"sku":"mug","quantity":2000000}]} | 409 | "available":1000000
            /v1/confirm          | {"order":"B"}                | 404 | UNKNOWN_ORDER
            /v1/cancel           | {"order":"B","lines":[]}     | 400 | lines must be a list
            /v1/cancel           | {"order":"B","order":"C"}    | 400 | Duplicate field
            /v1/cancel           | {"order":"B","line":1}       | 400 | unknown field line
            /v1/cancel           | {"order":"B"} {}             | 400 | Trailing token
            /v1/cancel           | ["B"]                        | 400 | must be a JSON object
            /v1/cancel?lines=mug | {"order":"B"}                | 400 | not in the URL
            /v1/sell             | {}                           | 404 | the commands are receive
            /v1/cancel?order=B   |                              | 405 | by POST
            /v1/get-stock        |                              | 400 | sku is required
            /v1/get-stock?sku=   |                              | 400 | sku must not be empty
            /v1/get-stock?sku=a&sku=b |                         | 400 | sku must be text
            /v1/list-stock?limit=x    |                         | 400 | limit must be a whole number
            /stock               |                              | 404 | /openapi.json
            """)
    void aRefusalHasItsStatusAndCauseAndChangesNothing(String target, String body, int status, String cause)
            throws Exception {
        long orders = server.engine().getStatus().value().orders();

        Web.Answer answer =
                web.send(target, request -> body == null ? request : request.POST(BodyPublishers.ofString(body)));

        assertThat(answer.toString()).startsWith(status + " ").contains(cause, "\"message\"");
        assertThat(server.engine().getStatus().value().orders()).isEqualTo(orders);
    }

    @Test
    void textInAnotherEncodingIsRefusedRatherThanGarbled() throws Exception {
        byte[] gbk = "{\"key\":\"k\",\"sku\":\"卫衣耳机\",\"quantity\":3}".getBytes("GBK");

        assertThat(web.send("/v1/receive", request -> request.POST(BodyPublishers.ofByteArray(gbk)))
                        .toString())
                .contains("400", "not UTF-8");
    }

    @Test
    void theLargestOrderPassesAndMoreIsRefused() throws Exception {
        String line = "{\"sku\":\"mug\",\"quantity\":1,\"price\":1,\"margin\":1,\"location\":\"main\"}";
        IntFunction<String> order =
                count -> "{\"order\":\"A\",\"lines\":[" + String.join(",", Collections.nCopies(count, line)) + "]}";
        byte[] huge = new byte[3 << 20];

        assertThat(web.post("reserve", order.apply(2049)).status()).isEqualTo(400);
        assertThat(web.post("reserve", order.apply(10_000)).toString()).contains("400", "at most 2048");
        assertThat(web.send("/v1/reserve", request -> request.POST(BodyPublishers.ofByteArray(huge)))
                        .status())
                .isEqualTo(413);
        assertThat(web.send(
                                "/v1/reserve",
                                request -> request.POST(
                                        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(huge))))
                        .status())
                .isEqualTo(413);
        assertThat(web.get("/v1/get-stock?sku=" + "x".repeat(9000)).status()).isEqualTo(414);
        assertThat(web.send("/health", request -> request.header("Padding", "x".repeat(9000)))
                        .status())
                .isEqualTo(431);
        assertThat(web.send(
                                "/v1/reserve",
                                request ->
                                        request.expectContinue(true).POST(BodyPublishers.ofString(order.apply(2048))))
                        .json()
                        .get("lines"))
                .hasSize(2048);
    }

    @Test
    void aRequestCutAtAnyByteIsPutTogether() throws IOException {
        for (int cut = 1; cut < RESERVE.length(); cut++) {
            assertThat(converse(RESERVE.substring(0, cut), RESERVE.substring(cut), LAST))
                    .containsSubsequence("200 OK", "HELD", "200 OK", "\"held\":2");
        }
    }

    @Test
    void pipelinedRequestsAreAnsweredInOrder() throws IOException {
        String stranger = RESERVE.replace(TestServer.TOKEN, "guess");

        String replies = converse((stranger + RESERVE + "GET /health HTTP/1.1\r\n\r\n").repeat(100)
                + LAST
                + RESERVE.replace("\"A\"", "\"B\""));

        assertThat(Pattern.compile("HTTP/1.1 (\\d+)")
                        .matcher(replies)
                        .results()
                        .map(status -> status.group(1))
                        .collect(joining(" ")))
                .isEqualTo("401 200 200 ".repeat(100) + "200");
        assertThat(replies).contains("www-authenticate: Bearer");
        assertThat(server.held()).isEqualTo(2);
    }

    @Test
    void aClientThatStallsOrTalksNonsenseIsClosedAndChangesNothing(@TempDir Path other) throws IOException {
        server.close();
        server = new TestServer(other, 0, new GatewayLimits(100, 64 << 20, Duration.ofMillis(200)));
        assertThat(converse(RESERVE.substring(0, RESERVE.length() - 1))).isEmpty();
        assertThat(converse(LAST.replace("close", "keep-alive") + "GET /v1/get-"))
                .containsOnlyOnce("HTTP/1.1");
        assertThat(converse("nonsense\r\n\r\n")).startsWith("HTTP/1.1 400");
        assertThat(converse(LAST.replace("mug", "%zz"))).startsWith("HTTP/1.1 400");
        assertThat(converse(LAST.replace("get-stock", "%zz"))).startsWith("HTTP/1.1 400");
        assertThat(server.held()).isZero();
    }

    @Test
    void itIsHealthyFromTheStartAndReadyOnlyWhileTheEngineServes() throws Exception {
        try (HttpDoor door = HttpDoor.listen(Endpoint.loopback(0), GatewayLimits.DEFAULTS)) {
            Web probe = new Web(door.address().getPort(), "none");
            assertThat(probe.get("/health").status()).isEqualTo(200);
            assertThat(probe.get("/ready").status()).isEqualTo(503);
            assertThat(probe.post("reserve", ORDER).result()).isEqualTo("UNAVAILABLE");

            door.serve(server.engine().backend());
            assertThat(probe.get("/ready")).hasToString("200 {\"result\":\"OK\"}");

            server.engine().close();
            assertThat(probe.get("/ready").status()).isEqualTo(503);
        }
    }

    @Test
    void theDescriptionIsValidOpenApiAndHasEveryCommand() throws Exception {
        JsonNode json = web.get("/openapi.json").json();

        SwaggerParseResult parsed = new OpenAPIV3Parser().readContents(json.toString());

        assertThat(parsed.getMessages()).isEmpty();
        assertThat(parsed.getOpenAPI().getPaths().keySet())
                .containsAll(JsonCommands.commands().stream()
                        .map(command -> "/v1/" + command.op())
                        .toList());
        assertThat(json.findValuesAsText("$ref"))
                .allMatch(reference -> json.at(reference.substring(1)).isObject());
        assertThat(json.at("/components/schemas/Reserve/required")).hasToString("[\"order\",\"lines\"]");
        assertThat(json.at("/components/schemas/OrderLine/properties/quantity/maximum")
                        .asInt())
                .isEqualTo(1_000_000_000);
    }
}
