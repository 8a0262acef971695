package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.perf.Comparison;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Result;
import io.holdfast.replay.Verifier;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(240)
class ProcessTest {
    @Test
    void theDemoSellsExactlyItsUnits() {
        Run demo = Run.of("demo", "--json");

        assertThat(demo.exitCode()).isZero();
        assertThat(demo.json().toString())
                .contains(
                        "\"won\":100,\"soldOut\":4900,\"recognised\":100,\"wonOnRetry\":0,\"sold\":100",
                        "\"balanced\":true");
    }

    @Test
    void killsUnderLoadLoseNothingAndDoubleNothing() throws Exception {
        try (TemporaryServer server = TemporaryServer.start();
                Holdfast shop = HoldfastClient.connect(server.options().withTimeout(Duration.ofMinutes(2)))) {
            shop.receive("delivery", "mug", 1_000_000_000).value();
            AtomicBoolean selling = new AtomicBoolean(true);
            Semaphore batchesDone = new Semaphore(0);
            CompletableFuture<Long> acknowledged =
                    CompletableFuture.supplyAsync(() -> sell(shop, selling, batchesDone));

            for (int kill = 0; kill < 4; kill++) {
                batchesDone.drainPermits();
                batchesDone.acquire(20);
                if (kill % 2 == 1) {
                    shop.snapshot().value();
                }
                server.kill();
                server.restart();
            }
            selling.set(false);

            assertThat(acknowledged.join())
                    .isEqualTo(shop.getStock("mug").value().held());
            assertThat(Verifier.verifyAgainst(server.data(), shop).problems()).isEmpty();
        }
    }

    private static long sell(Holdfast shop, AtomicBoolean selling, Semaphore batchesDone) {
        Random sizes = new Random(1);
        Batch batch = new Batch();
        long acknowledged = 0;
        for (long order = 0; selling.get(); batchesDone.release()) {
            batch.clear();
            for (int left = 1 << sizes.nextInt(13); left > 0; left--) {
                batch.reserve("order-" + order++, "mug", 1);
            }
            shop.call(batch);
            acknowledged += IntStream.range(0, batch.size())
                    .filter(i -> batch.result(i) == Result.OK)
                    .count();
        }
        return acknowledged;
    }

    @Test
    void aTerminatedServerClosesItsStore() throws IOException {
        try (TemporaryServer server = TemporaryServer.start()) {
            assertThat(Run.on(server.data(), "receive --key k --sku mug --quantity 3")
                            .exitCode())
                    .isZero();
            ProcessHandle process = ProcessHandle.of(server.pid()).orElseThrow();

            process.destroy();
            process.onExit().join();

            assertThat(server.data().resolve("server.json")).doesNotExist();
            assertThat(Run.on(server.data(), "replay verify --json").json().toString())
                    .contains("\"result\":\"OK\",\"comparedWithLive\":false", "\"onHand\":3");
        }
    }

    @Test
    void theComparisonMeasuresARealRedis() throws Exception {
        boolean hasRedis = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "redis-server")));
        Assumptions.assumeTrue(hasRedis, "needs redis-server on the PATH");

        Comparison.Report report = Comparison.run(TemporaryServer::start, 0.01, line -> {});

        assertThat(report.rows())
                .extracting(row -> row.connections() + " x " + row.inFlight())
                .containsExactly("8 x 1024", "16 x 64", "50 x 1", "1 x 1");
        assertThat(report.rows())
                .allSatisfy(row -> assertThat(List.of(row.perSecond(), row.redisPerSecond(), row.recipePerSecond()))
                        .allMatch(rate -> rate > 0));
    }
}
