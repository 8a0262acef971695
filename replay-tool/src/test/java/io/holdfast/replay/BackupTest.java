package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.message.OrderLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BackupTest {
    @TempDir
    Path folder;

    @Test
    void aBackupTakenUnderLoadHasAllThatWasAcknowledgedBeforeIt() throws Exception {
        Path data = folder.resolve("data");
        AtomicLong acknowledged = new AtomicLong();
        AtomicBoolean selling = new AtomicBoolean(true);
        long before;
        try (HoldfastEngine shop = HoldfastEngine.open(data)) {
            shop.receive("delivery", "mug", 1_000_000_000).value();
            CompletableFuture<Void> load = CompletableFuture.runAsync(() -> {
                while (selling.get()) {
                    shop.reserve("order-" + acknowledged.get(), OrderLine.of("mug", 1))
                            .value();
                    acknowledged.incrementAndGet();
                }
            });
            do {
                before = acknowledged.get();
                LockSupport.parkNanos(1_000_000);
            } while (before < 500);
            Backup.write(data, shop, folder.resolve("backup.zip"));
            selling.set(false);
            load.join();
        }

        Backup.restore(folder.resolve("backup.zip"), folder.resolve("restored"), false);

        long held = Verifier.verify(folder.resolve("restored")).books().held();
        assertThat(held).isBetween(before, acknowledged.get());
        OldStore.assertHaltedWith(folder.resolve("restored"), held);
    }

    @Test
    void tokensAreRevokedUnlessKeptAndNothingIsOverwritten() throws IOException {
        OldStore old = OldStore.in(folder.resolve("data"));
        Path backup = folder.resolve("backup.zip");
        Backup.write(old.root(), backup);

        assertThat(Backup.restore(backup, folder.resolve("a"), false).revokedTokens())
                .containsExactly("web-shop");
        assertThat(Backup.restore(backup, folder.resolve("b"), true).revokedTokens())
                .isEmpty();

        for (String name : List.of("a", "b")) {
            try (HoldfastEngine shop = HoldfastEngine.open(folder.resolve(name))) {
                assertThat(shop.backend().admits(AccessTokens.sha256("token"))).isEqualTo(name.equals("b"));
            }
        }
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThatThrownBy(() -> Backup.write(old.root(), backup)).hasMessageContaining("exists already");
        assertThatThrownBy(() -> Backup.restore(backup, old.root(), false)).hasMessageContaining("is not empty");
    }

    @Test
    void aDamagedStoreGivesNoBackup() throws IOException {
        OldStore old = OldStore.in(folder.resolve("data"));
        old.damageSegment(1);

        assertThatThrownBy(() -> Backup.write(old.root(), folder.resolve("backup.zip")))
                .isInstanceOf(DamagedException.class);
        assertThat(DurableFiles.list(folder)).containsExactly(old.root());
    }

    @Test
    void aDamagedBackupIsRefusedOrRestoresRight() throws IOException {
        Path backup = folder.resolve("backup.zip");
        Backup.write(OldStore.in(folder.resolve("data")).root(), backup);
        int refused = 0;
        for (int at = 0; at < Files.size(backup); at += 23) {
            Path restored = folder.resolve("restored-" + at);
            OldStore.flip(backup, at);
            try {
                Backup.restore(backup, restored, false);
                assertThat(Verifier.verify(restored).books().held()).isEqualTo(OldStore.HELD);
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("backup.zip");
                assertThat(new StoreDirectory(restored).isEmpty()).isTrue();
                refused++;
            }
            OldStore.flip(backup, at);
        }
        assertThat(refused).isGreaterThan(10);
    }

    @Test
    void aRestoreThatWasKilledCannotBeServed() throws IOException {
        Files.createDirectories(new StoreDirectory(folder).unfinished());

        assertThatThrownBy(() -> HoldfastEngine.open(folder)).hasMessageContaining("did not finish");
    }

    @Test
    void ofBackupsToOneFileAtOnceExactlyOneSucceeds() throws Exception {
        List<Path> stores = List.of(folder.resolve("a"), folder.resolve("b"));
        OldStore.in(stores.get(0));
        HoldfastEngine.open(stores.get(1)).close();
        ExecutorService threads = Executors.newCachedThreadPool();
        for (int round = 0; round < 20; round++) {
            Path backup =
                    Files.createDirectory(folder.resolve("round-" + round)).resolve("backup.zip");
            CyclicBarrier start = new CyclicBarrier(2);
            List<Long> sizes = new CopyOnWriteArrayList<>();
            Function<Path, Callable<Object>> attempt = store -> () -> {
                start.await();
                try {
                    return sizes.add(Backup.write(store, backup).bytes());
                } catch (IOException e) {
                    return assertThat(e).hasMessage(backup + " exists already; name a new file");
                }
            };
            for (Future<Object> result :
                    threads.invokeAll(stores.stream().map(attempt).toList())) {
                result.get();
            }
            assertThat(sizes).containsExactly(Files.size(backup));
            assertThat(DurableFiles.list(backup.getParent())).containsExactly(backup);
        }
        threads.shutdown();
    }

    @Test
    void aWrongPathIsExplained() throws IOException {
        Path data = OldStore.in(folder.resolve("data")).root();

        assertThatThrownBy(() -> Backup.write(data, folder.resolve("nodir/x.zip")))
                .hasMessageEndingWith("there is no directory " + folder.resolve("nodir"));
        assertThatThrownBy(() -> Backup.write(data, folder)).hasMessageContaining("is a directory");
        assertThatThrownBy(() -> Backup.restore(data, folder.resolve("new"), false))
                .hasMessageContaining("is a directory, and a backup is a zip file");
        assertThat(DurableFiles.list(folder)).containsExactly(data);
    }
}
