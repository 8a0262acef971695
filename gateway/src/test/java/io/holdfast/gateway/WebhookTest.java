package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.webhook.Webhooks;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.SetWebhook;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.WebhookStatus;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class WebhookTest {
    private static final String SECRET = "a-secret-of-enough-length";

    private record Received(String path, String signature, String body, int status) {
        JsonNode json() throws IOException {
            return Json.MAPPER.readTree(body);
        }
    }

    private final BlockingQueue<Received> received = new LinkedBlockingQueue<>();
    private volatile int status = 204;

    @TempDir
    Path directory;

    private HttpServer receiver;
    private HoldfastEngine shop;
    private Webhooks webhooks;

    @BeforeEach
    void start() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            int answer = status;
            received.add(new Received(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders().getFirst("Holdfast-Signature"),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                    answer));
            exchange.getResponseHeaders().set("Location", url("/elsewhere"));
            exchange.sendResponseHeaders(answer, -1);
            exchange.close();
        });
        receiver.start();
        open();
        shop.receive("in", "mug", 2).value();
        shop.setWebhook(SetWebhook.of("ops").withAddress(url("/hook")).withSecret(SECRET))
                .value();
    }

    private void open() throws IOException {
        shop = HoldfastEngine.open(directory);
        webhooks = Webhooks.start(shop, directory, DurableFiles.REAL::replace, Duration.ofMillis(20));
        shop.employ(webhooks);
    }

    @AfterEach
    void stop() {
        webhooks.close();
        shop.close();
        receiver.stop(0);
    }

    private String url(String path) {
        return "http://127.0.0.1:" + receiver.getAddress().getPort() + path;
    }

    private WebhookStatus await(Predicate<WebhookStatus> condition) throws InterruptedException {
        for (; ; Thread.sleep(10)) {
            WebhookStatus now = shop.listWebhooks().value().webhooks().get(0);
            if (condition.test(now)) {
                return now;
            }
        }
    }

    private static void assertSigned(Received post, String secret) throws Exception {
        String seconds = post.signature().substring(2, post.signature().indexOf(','));
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
        assertThat(post.signature())
                .isEqualTo("t=" + seconds + ",v1="
                        + HexFormat.of().formatHex(mac.doFinal((seconds + "." + post.body()).getBytes(UTF_8))));
        assertThat(Instant.ofEpochSecond(Long.parseLong(seconds)))
                .isBetween(Instant.now().minusSeconds(300), Instant.now());
    }

    @Test
    void aLossIsPostedFromItsHaltToItsCompensation() throws Exception {
        shop.setSettings(SetSettings.of().withReleaseSeconds(1).withCompensationSeconds(1))
                .value();
        shop.reserve("订单", OrderLine.of("mug", 2).withPrice(300)).value();
        shop.confirm("订单").value();
        shop.adjust("lost", "mug", -1, "dropped").value();
        List<String> kinds = new ArrayList<>();
        while (!kinds.contains("StopLifted")) {
            Received post = received.take();
            assertSigned(post, SECRET);
            kinds.add(post.json().get("kind").asText());
        }
        shop.ship(Ship.of("out", "订单").withOccurredAt(Instant.now())).value();
        shop.settleParcel("gone", "订单", Goods.of("mug", 1)).value();
        await(now -> now.lag() == 0);

        assertThat(kinds)
                .contains("AlertRaised")
                .containsSubsequence("SellingStopped", "CaseOpened", "CompensationOrdered", "StopLifted");
        assertThat(received)
                .last()
                .extracting(Received::body)
                .asString()
                .contains("RefundDue", "\"refund\":\"FULL\",\"amount\":300");
    }

    @Test
    void aFailedEventHoldsBackTheNextAcrossARestartAndNoRedirectIsFollowed() throws Exception {
        shop.halt(Halt.of().withSku("mug")).value();
        received.take();
        await(now -> now.lag() == 0);
        status = 307;
        shop.resume(Resume.of().withSku("mug")).value();
        shop.halt().value();
        WebhookStatus stuck = await(now -> now.failures() >= 3);
        assertThat(stuck.lastError()).contains("307");
        assertThat(stuck.lag()).isPositive();
        assertThat(Arrays.asList(stuck.pendingSince(), stuck.nextAttemptAt())).doesNotContainNull();
        webhooks.close();
        shop.close();
        open();
        await(now -> now.failures() > 0);
        status = 200;
        assertThat(await(now -> now.lag() == 0).failures()).isZero();

        assertThat(received).extracting(Received::path).containsOnly("/hook");
        assertThat(received)
                .filteredOn(post -> post.status() == 307)
                .allMatch(post -> post.body().contains("\"selling\":false"));
        assertThat(received)
                .filteredOn(post -> post.status() == 200)
                .extracting(post -> post.json().at("/data/selling").asBoolean())
                .containsExactly(false, true);
    }

    @Test
    void anAdminCanChangeResendAndRemoveIt() throws Exception {
        shop.halt().value();
        Received first = received.take();
        await(now -> now.lag() == 0);
        SetWebhook change = SetWebhook.of("ops")
                .withAddress(url("/new"))
                .withSecret("another-" + SECRET)
                .withAfter(0)
                .withKey("k");
        shop.setWebhook(change).value();
        Received again = received.take();
        assertSigned(again, "another-" + SECRET);
        assertThat(List.of(again.path(), again.body())).containsExactly("/new", first.body());

        shop.removeWebhook("ops").value();
        assertThat(shop.setWebhook(change).duplicate()).isTrue();
        assertThat(shop.setWebhook(change.withAfter(1)).result()).isEqualTo(Result.CONFLICT);
        assertThat(shop.removeWebhook("ops").result()).isEqualTo(Result.UNKNOWN_WEBHOOK);
        assertThat(shop.listWebhooks().value().webhooks()).isEmpty();
        assertThat(directory.resolve("webhooks.json")).hasContent("[]");
    }

    @Test
    void theSecretIsInOnePrivateFileAndInNoRead() throws Exception {
        shop.snapshotAndWait();
        assertThat(shop.listWebhooks().value() + " "
                        + shop.readFeed(ReadFeed.of().withAfter(0)).value())
                .contains("/hook")
                .doesNotContain(SECRET);
        webhooks.close();
        shop.close();
        List<Path> holders = new ArrayList<>();
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(SECRET)) {
                    holders.add(file);
                }
            }
        }
        assertThat(holders).containsExactly(directory.resolve("webhooks.json"));
        assertThat(Files.getPosixFilePermissions(holders.get(0))).hasSize(2);

        Files.writeString(holders.get(0), "[{\"secret\": " + SECRET);
        assertThatThrownBy(() -> Webhooks.start(shop, directory, DurableFiles.REAL::replace, Duration.ZERO))
                .hasMessageContaining("is damaged")
                .hasMessageNotContaining("secret");
    }

    @Test
    void badAddressesAndSecretsAreRefused() {
        SetWebhook good = SetWebhook.of("other").withAddress(url("/other")).withSecret(SECRET);
        Map.of(
                        SetWebhook.of("other").withAddress(url("/other")), "needs address and secret",
                        good.withSecret("short"), "at least 16 bytes",
                        good.withAfter(1_000_000), "beyond this store's last event",
                        good.withAddress(url("/a b")), "malformed",
                        good.withAddress(url("/").replace("http", "ftp")), "must look like",
                        good.withAddress(url("/").replace("//", "//me:word@")), "no user, password",
                        good.withAddress("http://receiver.invalid/"), "unencrypted")
                .forEach((command, fault) ->
                        assertThat(shop.setWebhook(command).message()).contains(fault));
        assertThat(shop.listWebhooks().value().webhooks()).hasSize(1);
    }
}
