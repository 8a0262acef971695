package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.ChangeFeed;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.EventKind;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.Role;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class FeedStreamTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path directory;

    private TestServer server;

    @BeforeEach
    void start() throws IOException {
        server = new TestServer(directory, 0, new GatewayLimits(4096, 64 << 20, Duration.ofSeconds(2)));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private HttpResponse<InputStream> open(String query, String token, String lastEventId) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.httpPort() + "/v1/feed" + query))
                        .header("Authorization", "Bearer " + token)
                        .header("Last-Event-ID", lastEventId)
                        .build(),
                HttpResponse.BodyHandlers.ofInputStream());
    }

    private static BufferedReader lines(HttpResponse<InputStream> response) {
        assertThat(response.headers().firstValue("content-type")).contains("text/event-stream");
        return new BufferedReader(new InputStreamReader(response.body(), UTF_8));
    }

    private static JsonNode next(BufferedReader stream) throws IOException {
        String id = "";
        for (String line = stream.readLine(); ; line = stream.readLine()) {
            if (line.startsWith("data: ")) {
                JsonNode event = Json.MAPPER.readTree(line.substring(6));
                assertThat(id).isEqualTo(event.has("result") ? "event: refusal" : "id: " + event.get("sequence"));
                return event;
            }
            id = line;
        }
    }

    @Test
    void itStreamsResumesAndEndsWithItsToken() throws Exception {
        String token = server.engine().createToken("watcher", Role.VIEWER);
        String cursor;
        try (BufferedReader stream = lines(open("", token, ""))) {
            server.engine().reserve("订单", OrderLine.of("mug", 1)).value();
            JsonNode event = next(stream);
            assertThat(event.at("/data/order").asText()).isEqualTo("订单");
            cursor = event.get("sequence").asText();
        }
        server.engine().confirm("订单").value();
        server.engine().reserve("B", OrderLine.of("mug", 1)).value();
        try (BufferedReader stream = lines(open("?after=0&kinds=OrderReserved", token, cursor))) {
            assertThat(next(stream).at("/data/order").asText()).isEqualTo("B");
            server.engine().revokeToken("watcher").value();
            server.engine().reserve("C", OrderLine.of("mug", 1)).value();
            assertThat(next(stream).path("result").asText()).isEqualTo("UNAUTHENTICATED");
            assertThat(stream.lines()).containsExactly("");
        }
    }

    @Test
    void whatIsWrongAtTheStartIsAStatus() throws Exception {
        assertThat(new Web(server.httpPort(), "guess").get("/v1/feed").status()).isEqualTo(401);
        Web web = new Web(server.httpPort(), TestServer.TOKEN);
        for (String query : List.of("after=soon", "after=-1", "after=99999", "kinds=Nonsense", "colour=red")) {
            assertThat(web.get("/v1/feed?" + query).status()).as(query).isEqualTo(400);
        }
        assertThat(web.post("feed", "{}").status()).isEqualTo(400);
    }

    @Test
    void streamsAreCappedAndThoseThatAreNotReadAreDropped() throws Exception {
        List<HttpResponse<InputStream>> unread = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            unread.add(open(i == 0 ? "" : "?kinds=StopLifted", TestServer.TOKEN, ""));
        }
        assertThat(unread).extracting(HttpResponse::statusCode).containsOnly(200);
        assertThat(open("", TestServer.TOKEN, "").statusCode()).isEqualTo(503);
        Batch batch = new Batch();
        IntStream.range(0, 60_000).forEach(i -> batch.reserve("o" + i, "mug", 1));
        server.engine().call(batch);
        assertThat(server.held()).isEqualTo(60_000);

        HttpResponse<InputStream> late = open("?after=0&kinds=OrderReserved", TestServer.TOKEN, "");
        for (; late.statusCode() == 503; late = open("?after=0&kinds=OrderReserved", TestServer.TOKEN, "")) {
            Thread.sleep(100);
        }
        try (BufferedReader stream = lines(late)) {
            for (int i = 0; i < 60_000; i++) {
                assertThat(next(stream).at("/data/order").asText()).isEqualTo("o" + i);
            }
        }
        for (HttpResponse<InputStream> response : unread) {
            response.body().close();
        }
    }

    @Test
    void theClientFollowsItAcrossARestart() throws Exception {
        try (Holdfast shop = server.connect()) {
            ChangeFeed feed = shop.follow(ReadFeed.of().withKinds(List.of(EventKind.of("OrderReserved"))));
            shop.reserve("A", OrderLine.of("mug", 1)).value();
            assertThat(feed.poll(Duration.ofSeconds(30)))
                    .extracting(FeedEvent::order, FeedEvent::actor)
                    .containsExactly(tuple("A", "test"));
            server.close();
            server = new TestServer(directory, server.port(), GatewayLimits.DEFAULTS);
            server.engine().reserve("B", OrderLine.of("mug", 1)).value();
            assertThat(feed.poll(Duration.ofSeconds(30)))
                    .extracting(FeedEvent::order)
                    .containsExactly("B");
            assertThat(shop.getHistory(GetHistory.of().withOrder("B")).value().entries())
                    .extracting(LedgerEntry::after)
                    .containsExactly(2L);
        }
    }
}
