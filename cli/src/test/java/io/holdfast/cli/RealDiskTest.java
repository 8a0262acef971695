package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Result;
import io.holdfast.replay.Verifier;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real server on a real file system that loses power or fills up. -Dholdfast.powerCuts=N runs more cuts. */
@Timeout(1200)
class RealDiskTest {
    private static final int POWER_CUTS = Integer.getInteger("holdfast.powerCuts", 3);

    @TempDir
    Path folder;

    /** Each round runs on what the last cut left, so recovery also meets its own earlier work. */
    @Test
    void powerCutsUnderLoadLoseNothingThatWasAcknowledged() throws IOException {
        Random random = new Random(1);
        DiskImage disk = DiskImage.create(folder, 2048);
        long acknowledged = 0;
        try {
            for (int cut = 0; cut < POWER_CUTS; cut++) {
                try (DiskImage before = disk;
                        TemporaryServer server =
                                TemporaryServer.startOn(before.mountPoint().resolve("data"))) {
                    acknowledged = sellUntilKilled(server, acknowledged, random);
                    disk = before.afterPowerCut();
                }
            }
            try (TemporaryServer server =
                            TemporaryServer.startOn(disk.mountPoint().resolve("data"));
                    Holdfast shop = HoldfastClient.connect(server.options())) {
                assertRemembered(shop, acknowledged);
                assertThat(Verifier.verifyAgainst(server.data(), shop).problems())
                        .isEmpty();
            }
        } finally {
            if (Files.exists(disk.file())) {
                disk.close();
            }
        }
    }

    /** Orders are numbered without gaps, and those that a cut left unanswered are sent again in the next round. */
    private static long sellUntilKilled(TemporaryServer server, long before, Random random) throws IOException {
        try (Holdfast shop = HoldfastClient.connect(server.options().withTimeout(Duration.ofSeconds(60)))) {
            shop.receive("delivery", "mug", 1_000_000_000).value();
            assertRemembered(shop, before);
            if (random.nextBoolean()) {
                shop.snapshot().value();
            }
            CompletableFuture<Void> killed = CompletableFuture.runAsync(
                    () -> {
                        server.kill();
                        shop.close();
                    },
                    CompletableFuture.delayedExecutor(20 + random.nextInt(150), TimeUnit.MILLISECONDS));
            Random sizes = new Random(random.nextLong());
            long acknowledged = before;
            Batch batch = new Batch();
            while (!killed.isDone()) {
                batch.clear();
                for (int i = 0, size = 1 << sizes.nextInt(10); i < size; i++) {
                    batch.beginReserve(86_400).line("mug", 1).endReserve("order-" + (acknowledged + i), null);
                }
                shop.call(batch);
                acknowledged += IntStream.range(0, batch.size())
                        .takeWhile(i -> batch.result(i) == Result.OK)
                        .count();
            }
            return acknowledged;
        }
    }

    private static void assertRemembered(Holdfast shop, long acknowledged) {
        long held = shop.getStock("mug").value().held();
        assertThat(held)
                .isGreaterThanOrEqualTo(acknowledged)
                .isEqualTo(shop.getStatus().value().orders());
        assertThat(shop.getOrder("order-" + (held - 1)).isOk()).isEqualTo(held > 0);
        assertThat(shop.getOrder("order-" + held).result()).isEqualTo(Result.UNKNOWN_ORDER);
    }

    @Test
    void aDiskThatFillsUpRefusesWritesAndThenTakesThemAgain() throws IOException {
        try (DiskImage disk = DiskImage.create(folder, 256);
                TemporaryServer server =
                        TemporaryServer.startOn(disk.mountPoint().resolve("data"));
                Holdfast shop = HoldfastClient.connect(server.options())) {
            shop.receive("delivery", "mug", 10).value();
            Path filler = disk.mountPoint().resolve("filler");
            assertThatThrownBy(() -> fill(filler)).hasMessageContaining("No space left");

            awaitDiskFull(shop, true);
            assertThat(shop.reserve("A", OrderLine.of("mug", 1)).result()).isEqualTo(Result.DISK_FULL);
            Files.delete(filler);
            awaitDiskFull(shop, false);

            assertThat(shop.reserve("A", OrderLine.of("mug", 1)).isOk()).isTrue();
            assertThat(Verifier.verifyAgainst(server.data(), shop).problems()).isEmpty();
        }
    }

    /** With no space kept free, the journal itself meets the end of the disk, by small records or by large. */
    @ParameterizedTest
    @ValueSource(ints = {40, 4000})
    void theLastFreeBlockStopsTheEngineAndNotTheJvm(int batchSize) throws IOException {
        try (DiskImage disk = DiskImage.create(folder, 32)) {
            Path data = disk.mountPoint().resolve("data");
            Path filler = Files.write(disk.mountPoint().resolve("filler"), new byte[18 << 20]);
            EngineOptions reckless = EngineOptions.defaults().withMinFreeDiskBytes(0);
            long acknowledged = 0;
            try (HoldfastEngine shop = HoldfastEngine.open(data, reckless)) {
                shop.receive("delivery", "mug", 1_000_000_000).value();
                Batch batch = new Batch();
                do {
                    acknowledged += batch.size();
                    batch.clear();
                    while (batch.size() < batchSize) {
                        batch.reserve("order-" + (acknowledged + batch.size()), "mug", 1);
                    }
                    shop.call(batch);
                } while (batch.result(0) == Result.OK);
                assertThat(batch.reply(0).message()).contains("No space left");
            }
            Files.delete(filler);

            try (HoldfastEngine shop = HoldfastEngine.open(data, reckless)) {
                assertRemembered(shop, acknowledged);
            }
        }
    }

    private static void fill(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int megabyte = 0; megabyte < 256; megabyte++) {
                out.write(new byte[1 << 20]);
            }
        }
    }

    private static void awaitDiskFull(Holdfast shop, boolean full) {
        while (shop.getStatus().value().diskFull() != full) {
            LockSupport.parkNanos(10_000_000);
        }
    }
}
