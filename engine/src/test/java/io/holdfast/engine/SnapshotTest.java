package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SnapshotTest {
    private static final int ORDERS = 400_000;

    @TempDir
    Path directory;

    private static void send(TestShop shop, int count, ObjIntConsumer<Batch> command) {
        Batch batch = new Batch();
        for (int i = 0; i < count; i++) {
            command.accept(batch, i);
            if (batch.size() == 10_000 || i == count - 1) {
                shop.engine().call(batch);
                assertThat(batch.result(batch.size() - 1)).isEqualTo(Result.OK);
                batch.clear();
            }
        }
    }

    /** The state is larger than the pool of page copies, and the changes are scattered over all of it. */
    @Test
    void aSnapshotHoldsTheStateAsItWasWhileCommandsGoOnChangingIt() throws IOException {
        try (TestShop shop = new TestShop(directory)) {
            shop.receive("delivery", "mug", 2 * ORDERS).value();
            send(shop, ORDERS, (batch, i) -> batch.reserve("order-" + i, "mug", 1));

            long sequence = shop.snapshot().value().sequence();
            send(shop, ORDERS / 4, (batch, i) -> batch.cancel("order-" + i * 7919L % ORDERS));
            send(shop, 1000, (batch, i) -> batch.reserve("late-" + i, "mug", 1));
            while (shop.getStatus().value().snapshotRunning()) {
                LockSupport.parkNanos(1_000_000);
            }

            long taken = shop.getStatus().value().snapshotSequence();
            assertThat(taken).isBetween(sequence, sequence + 20_000);
            assertThat(shop.differenceFromJournal(taken)).isEmpty();
            shop.restart();
            assertThat(shop.getStock("mug").value().held()).isEqualTo(ORDERS - ORDERS / 4 + 1000);
            assertThat(shop.differenceFromJournal()).isEmpty();
        }
    }

    @Test
    void aDamagedSnapshotIsSetAsideForTheOneBefore() throws IOException {
        try (TestShop shop = new TestShop(directory)) {
            for (int round = 0; round < 3; round++) {
                shop.receive("delivery-" + round, "mug", 10).value();
                shop.engine().snapshotAndWait();
            }
            List<SnapshotFile> kept = SnapshotFile.list(directory.resolve("snapshots"));
            assertThat(kept).hasSize(2);
            byte[] bytes = Files.readAllBytes(kept.get(0).path());
            bytes[bytes.length / 2] ^= 1;
            Files.write(kept.get(0).path(), bytes);

            shop.restart();

            assertThat(shop.getStock("mug").value().onHand()).isEqualTo(30);
            assertThat(shop.getStatus().value().snapshotSequence())
                    .isEqualTo(kept.get(1).sequence());
            assertThat(Path.of(kept.get(0).path() + ".damaged")).exists();
        }
    }

    @Test
    void aJournalThatOutgrowsTheStateBringsASnapshotByItself() throws IOException {
        try (TestShop shop = new TestShop(directory, EngineOptions.defaults().withDurability(Durability.OS))) {
            shop.receive("delivery", "mug", 2048).value();
            shop.setSettings(SetSettings.of().withOrderRetentionSeconds(1)).value();
            Batch batch = new Batch().beginReserve();
            IntStream.range(0, 2048).forEach(line -> batch.line("mug", 1));
            batch.endReserve("A", null).cancel("A");

            // Each round journals over 50 KB and under 200, and leaves nothing in memory.
            int rounds = 0;
            for (Status status = shop.getStatus().value();
                    status.snapshotSequence() == 0 && !status.snapshotRunning() && rounds < 6000;
                    status = shop.getStatus().value(), rounds++) {
                shop.engine().call(batch);
                shop.pass(Duration.ofSeconds(1));
            }
            assertThat(rounds).as("rounds to 256 MiB").isBetween(1300, 5400);
            while (shop.getStatus().value().snapshotRunning()) {
                LockSupport.parkNanos(1_000_000);
            }

            assertThat(SnapshotFile.list(directory.resolve("snapshots"))).hasSize(1);
        }
    }

    @Test
    void aStoreThatLostItsJournalDoesNotStartEmpty() throws IOException {
        try (TestShop shop = new TestShop(directory)) {
            shop.engine().snapshotAndWait();
        }
        DurableFiles.deleteTree(directory.resolve("journal"));

        assertThatThrownBy(() -> HoldfastEngine.open(directory)).isInstanceOf(DamagedException.class);
    }
}
