package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.ReadFeed;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LedgerCommandsTest {
    @TempDir
    Path folder;

    @Test
    void historyIsTheSameBesideAServerAndOffline() throws IOException {
        try (TemporaryServer server = TemporaryServer.startOn(folder.resolve("data"))) {
            Path data = server.data();
            try (Holdfast shop = HoldfastClient.connect(server.options())) {
                shop.receive("in", "mug", 5000).value();
                Batch batch = new Batch();
                IntStream.range(0, 1200).forEach(i -> batch.reserve("=" + i, "mug", 1));
                shop.call(batch);
            }
            JsonNode live = Run.on(data, "replay history --sku mug --json").json();
            assertThat(live.get("entries")).hasSize(1201);
            assertThat(Run.on(data, "get-history --order =7 --json").json().at("/entries/0"))
                    .isEqualTo(live.at("/entries/8"));
            server.kill();

            assertThat(Run.on(data, "replay history --sku mug --json").json()).isEqualTo(live);
            assertThat(Run.on(data, "replay history --sku mug --newest-first --limit 1")
                            .out())
                    .containsPattern("admin +RESERVED +=1199 +main +1 +held +1199 +1200");
            Path csv = folder.resolve("mug.csv");
            assertThat(Run.on(data, "replay history --sku mug --csv " + csv).exitCode())
                    .isZero();
            assertThat(Files.readAllLines(csv))
                    .hasSize(1202)
                    .last()
                    .asString()
                    .contains("'=1199")
                    .endsWith("held,1199,1200");
            assertThat(Run.on(data, "replay history --sku mug --csv " + csv).err())
                    .contains("exists already");
            assertThat(Run.on(data, "replay history --order nobody").err()).contains("UNKNOWN_ORDER");
            assertThat(Run.on(data, "replay history").exitCode()).isEqualTo(2);
        }
    }

    @Test
    void aRepairedStoreCountsOnFromTheBalancesItBeginsWith() throws IOException {
        Path data = folder.resolve("data");
        try (Holdfast shop = HoldfastEngine.open(data)) {
            shop.receive("in", "mug", 70).value();
            shop.snapshotAndWait();
        }
        try (Holdfast shop = HoldfastEngine.open(data)) {
            shop.receive("more", "mug", 5).value();
        }
        DurableFiles.deleteTree(DurableFiles.list(data.resolve("journal")).get(0));
        Path repaired = folder.resolve("repaired");
        Run.on(data, "replay recover --to " + repaired);

        try (Holdfast shop = HoldfastEngine.open(repaired)) {
            assertThat(shop.getHistory(GetHistory.of().withSku("mug")).value().entries())
                    .extracting(LedgerEntry::location, LedgerEntry::before, LedgerEntry::after)
                    .containsExactly(tuple("main", 70L, 75L));
            assertThat(shop.readFeed(ReadFeed.of().withAfter(0)).value().events())
                    .extracting(FeedEvent::sku)
                    .contains("mug");
            assertThat(shop.readFeed(ReadFeed.of().withAfter(1)).message()).contains("were lost");
        }
    }

    @Test
    void aRehearsalFindsOldOrdersAndPostsNothing() throws IOException {
        Path script = Files.writeString(folder.resolve("old.jsonl"), """
                {"op":"receive","key":"in","sku":"mug","quantity":3}
                {"op":"reserve","order":"A","lines":[{"sku":"mug","quantity":1}]}
                {"op":"confirm","order":"A"}
                {"op":"ship","key":"out","order":"A"}
                {"op":"wait","seconds":2000000}
                {"op":"return","key":"back","order":"A","lines":[{"sku":"mug","quantity":1}]}
                {"op":"restart"}
                {"op":"return","key":"again","order":"A","lines":[{"sku":"mug","quantity":1}]}
                {"op":"get-order","order":"A"}
                {"op":"get-history","order":"A","newestFirst":true}
                {"op":"list-webhooks"}
                """);
        List<JsonNode> replies = Run.of("rehearse", script.toString()).jsonLines();

        assertThat(replies.subList(5, 11))
                .extracting(reply -> reply.get("result").asText())
                .containsExactly("OK", "OK", "TOO_MANY", "OK", "OK", "UNAVAILABLE");
        assertThat(replies.get(9).at("/entries/0/reason").asText()).isEqualTo("RETURNED");
    }

    @Test
    void aWebhookOutlivesAKilledServer() throws Exception {
        BlockingQueue<String> accepted = new LinkedBlockingQueue<>();
        AtomicBoolean up = new AtomicBoolean();
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            boolean takes = up.get();
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            exchange.sendResponseHeaders(takes ? 204 : 500, -1);
            if (takes) {
                accepted.add(body);
            }
        });
        receiver.start();
        Path log = folder.resolve("log");
        try (TemporaryServer server = TemporaryServer.startOn(
                folder.resolve("data"), serve -> serve.redirectError(ProcessBuilder.Redirect.appendTo(log.toFile())))) {
            String url = "http://127.0.0.1:" + receiver.getAddress().getPort() + "/private-path";
            assertThat(Run.on(server.data(), "set-webhook --name ops --secret 0123456789abcdef --address " + url)
                            .err())
                    .isEmpty();
            Run.on(server.data(), "halt");
            while (!Run.on(server.data(), "list-webhooks").out().contains("answered 500")) {
                Thread.sleep(50);
            }
            server.kill();
            up.set(true);
            server.restart();

            assertThat(accepted.take()).contains("HaltChanged");
            assertThat(log)
                    .content()
                    .contains("ops", "answered 500")
                    .doesNotContain("0123456789abcdef", "private-path");
        } finally {
            receiver.stop(0);
        }
    }
}
