package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Status;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A nearly full store in 512 MiB, among 2,000 bad clients and 2,000 idle ones. -Dholdfast.overloadSeconds=N runs longer, and with TLS too. */
@Timeout(600)
class OverloadTest {
    private static final long CAP_BYTES = 512L << 20;
    private static final int SECONDS = Integer.getInteger("holdfast.overloadSeconds", 8);

    @TempDir
    Path folder;

    static Stream<Boolean> aGoodClientIsServedThroughout() {
        return Stream.of(false, true).limit(System.getProperty("holdfast.overloadSeconds") == null ? 1 : 2);
    }

    @ParameterizedTest(name = "TLS {0}")
    @MethodSource
    void aGoodClientIsServedThroughout(boolean tls) throws Exception {
        List<String> options = tls ? TestCertificate.create(folder, "localhost").serveOptions() : List.of();
        Path log = folder.resolve("log");
        try (MemoryCap cap = new MemoryCap(CAP_BYTES);
                TemporaryServer server = TemporaryServer.startOn(folder.resolve("data"), serve -> {
                    serve.redirectError(log.toFile()).command().addAll(options);
                    cap.apply(serve);
                });
                Holdfast shop = HoldfastClient.connect(server.options())) {
            long filled = fill(shop);
            ServerFile file = ServerFile.read(server.data()).orElseThrow();
            var web = HttpClient.newBuilder()
                    .sslContext(server.options().tls().orElse(SSLContext.getDefault()))
                    .build();
            var confirm = HttpRequest.newBuilder(URI.create(file.httpUrl() + "/v1/confirm"))
                    .header("Authorization", "Bearer " + server.options().token())
                    .timeout(Duration.ofSeconds(30));
            web.send(confirm.build(), HttpResponse.BodyHandlers.discarding());
            long peakBytes = 0;
            long slowestNanos = 0;
            int served = 0;

            try (Crowd crowd = new Crowd(server.options(), file.httpPort(), "large", 2000)) {
                for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
                        System.nanoTime() < end || crowd.idlers() < 2000;
                        served++) {
                    long startNanos = System.nanoTime();
                    shop.reserve("good-" + served, OrderLine.of("mug", 1)).value();
                    var paid = web.send(
                            confirm.POST(HttpRequest.BodyPublishers.ofString("{\"order\":\"good-" + served + "\"}"))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString());
                    assertThat(paid.body()).contains("CONFIRMED");
                    slowestNanos = Math.max(slowestNanos, System.nanoTime() - startNanos);
                    peakBytes = Math.max(peakBytes, MemoryCap.anonymousBytes(server.pid()));
                    if (served == 10) {
                        shop.snapshot().value();
                    }
                    Thread.sleep(10);
                }
                System.out.printf(
                        "TLS %s, %d orders in memory: %d connections made; %d good orders, the slowest in %d ms; peak %d MiB%n",
                        tls, filled, crowd.connections(), served, slowestNanos / 1_000_000, peakBytes >> 20);
            }

            assertThat(shop.getStock("mug").value().committed()).isEqualTo(served);
            assertThat(peakBytes).isBetween(CAP_BYTES / 4, CAP_BYTES);
            assertThat(log).content().doesNotContain("OutOfMemory", "OutOfDirectMemory", "ERROR");
        }
    }

    /** Paid and shipped orders, which keep no room in reserve, up to 85% of the capacity. */
    private static long fill(Holdfast shop) {
        shop.receive("delivery", "mug", 1_000_000_000).value();
        shop.reserve("large", Collections.nCopies(2048, OrderLine.of("mug", 1))).value();
        Batch batch = new Batch();
        Status status = shop.getStatus().value();
        while (status.usedBytes() < status.capacityBytes() * 0.85) {
            batch.clear();
            for (long order = status.orders(); batch.size() < 15_000; order++) {
                batch.reserve("order-" + order, "mug", 1)
                        .confirm("order-" + order)
                        .ship("parcel-" + order, "order-" + order);
            }
            shop.call(batch);
            status = shop.getStatus().value();
        }
        return status.orders();
    }
}
