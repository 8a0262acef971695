package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Stock;
import io.holdfast.replay.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** SIGKILL for a real server under load. -Dholdfast.kills=N runs more. */
@Timeout(3600)
class KillTest {
    private static final int KILLS = Integer.getInteger("holdfast.kills", 6);

    private final Random random = new Random(1);
    private final AtomicBoolean selling = new AtomicBoolean(true);
    private final Semaphore batchesDone = new Semaphore(0);

    /** What the replies said. Each order takes one unit, and each delivery and each cancellation moves one. */
    private record Acknowledged(long orders, long cancelled, long delivered) {}

    @Test
    void killsLoseNothingAndDoubleNothing() throws Exception {
        int inSnapshots = 0;
        int inRecoveries = 0;
        try (TemporaryServer server = TemporaryServer.start();
                Holdfast shop = HoldfastClient.connect(server.options().withTimeout(Duration.ofMinutes(5)))) {
            shop.receive("opening", "mug", 1_000_000_000).value();
            CompletableFuture<Acknowledged> load =
                    CompletableFuture.supplyAsync(() -> sell(shop), task -> new Thread(task).start());
            for (int kill = 0; kill < KILLS; kill++) {
                if (kill % 3 == 2) {
                    inRecoveries += killWhileRecovering(server) ? 1 : 0;
                    continue;
                }
                if (kill > 0) {
                    server.restart();
                }
                batchesDone.drainPermits();
                while (!batchesDone.tryAcquire(1 + random.nextInt(30), 1, TimeUnit.SECONDS)) {
                    assertThat(load).isNotDone();
                }
                inSnapshots += killUnderLoad(server, shop, kill % 3 == 1) ? 1 : 0;
            }
            server.restart();
            selling.set(false);
            Acknowledged total = load.join();

            System.out.printf(
                    "%d kills, %d during a snapshot, %d during recovery: %s%n",
                    KILLS, inSnapshots, inRecoveries, total);
            Stock stock = shop.getStock("mug").value();
            assertThat(stock.held()).isEqualTo(total.orders() - total.cancelled());
            assertThat(stock.onHand()).isEqualTo(1_000_000_000 + total.delivered());
            assertThat(shop.getStatus().value().orders()).isEqualTo(total.orders());
            assertThat(Verifier.verifyAgainst(server.data(), shop).problems()).isEmpty();
        }
        if (KILLS >= 30) {
            assertThat(List.of(inSnapshots, inRecoveries)).allMatch(count -> count > 0);
        }
    }

    /** Returns whether a snapshot was being written. */
    private boolean killUnderLoad(TemporaryServer server, Holdfast shop, boolean withSnapshot) throws IOException {
        Path snapshots = server.data().resolve("snapshots");
        if (withSnapshot) {
            shop.snapshot().value();
            // Long enough for some to be published first.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(KILLS * 2)));
        }
        server.kill();
        return withSnapshot
                && DurableFiles.list(snapshots).stream()
                        .anyMatch(file -> file.toString().endsWith(".draft"));
    }

    /** Kills it just after it has the lock, or as it makes its new segment. Returns whether it was not yet ready. */
    private boolean killWhileRecovering(TemporaryServer server) throws IOException {
        Path journal = server.data().resolve("journal");
        List<Path> before = DurableFiles.list(journal);
        boolean atNewSegment = random.nextBoolean();
        ServerFile.delete(server.data());
        Process process = server.launch();
        while (process.isAlive()
                && (atNewSegment
                        ? DurableFiles.list(journal).equals(before) && !isReady(server)
                        : !DirectoryLock.isHeld(server.data()))) {
            LockSupport.parkNanos(1_000_000);
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(atNewSegment ? 600 : 200)));
        assertThat(process.isAlive()).isTrue();
        server.kill();
        return !isReady(server);
    }

    private static boolean isReady(TemporaryServer server) {
        return Files.exists(server.data().resolve("server.json"));
    }

    /** The client resends across the kills, so every command must end as OK. */
    private Acknowledged sell(Holdfast shop) {
        Random sizes = new Random(2);
        Batch batch = new Batch();
        long orders = 0;
        long batches = 0;
        for (; selling.get(); batchesDone.release(), batches++) {
            batch.clear().add(Receive.of("delivery-" + batches, "mug", 1));
            for (int left = 1 << sizes.nextInt(12); left > 0; left--) {
                batch.beginReserve(86_400).line("mug", 1).endReserve("order-" + orders++, null);
            }
            shop.call(batch);
            assertThat(IntStream.range(0, batch.size()).mapToObj(batch::result).distinct())
                    .containsExactly(Result.OK);
            shop.cancel("order-" + (orders - 1)).value();
        }
        return new Acknowledged(orders, batches, batches);
    }
}
