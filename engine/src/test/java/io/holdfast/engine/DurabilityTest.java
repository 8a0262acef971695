package io.holdfast.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.journal.Disk;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class DurabilityTest {
    private static final OrderLine MUG = OrderLine.of("mug", 1);

    @TempDir
    Path directory;

    /** A real disk whose next sync can be held up or made to fail, and whose free space can be set. */
    private static final class TestDisk implements Disk {
        final Semaphore reached = new Semaphore(0);
        final AtomicInteger failedSyncs = new AtomicInteger();
        volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);
        volatile boolean failing;
        volatile long usableBytes = Long.MAX_VALUE;

        @Override
        public void force(FileChannel channel, Path file) throws IOException {
            if (!gate.isDone()) {
                reached.release();
                gate.join();
            }
            if (failing) {
                failedSyncs.incrementAndGet();
                throw new IOException("Input/output error");
            }
            channel.force(false);
        }

        @Override
        public long usableBytes(Path any) {
            return usableBytes;
        }
    }

    private final TestDisk disk = new TestDisk();

    private TestShop open() throws IOException {
        TestShop shop = new TestShop(directory, EngineOptions.defaults().withDisk(disk));
        shop.receive("delivery", "mug", 100_000).value();
        return shop;
    }

    private static Batch reservations(int count) {
        Batch batch = new Batch();
        IntStream.range(0, count).forEach(i -> batch.reserve("order-" + i, "mug", 1));
        return batch;
    }

    /** One order is synced by the logic thread, and many by the journal thread. */
    @ParameterizedTest
    @ValueSource(ints = {1, 5000})
    void nothingThatRestsOnAnUnsyncedEventIsAnswered(int orders) throws Exception {
        try (TestShop shop = open()) {
            disk.gate = new CompletableFuture<>();
            CompletableFuture<Batch> write = new CompletableFuture<>();
            shop.engine().submit(reservations(orders), write::complete);
            disk.reached.acquire();
            CompletableFuture<Reply<Stock>> read = shop.engine().submit(GetStock.of("mug"));
            CompletableFuture<Reply<Reservation>> retry = shop.engine().submit(Reserve.of("order-0", MUG));

            try {
                assertThatThrownBy(() ->
                                CompletableFuture.anyOf(write, read, retry).get(200, TimeUnit.MILLISECONDS))
                        .isInstanceOf(TimeoutException.class);
            } finally {
                disk.gate.complete(null);
            }

            assertThat(write.join().result(orders - 1)).isEqualTo(Result.OK);
            assertThat(read.join().value().held()).isEqualTo(orders);
            assertThat(retry.join().duplicate()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5000})
    void aFailedSyncStopsTheEngineAndIsNeverRetried(int orders) throws IOException {
        try (TestShop shop = open()) {
            disk.failing = true;
            Batch batch = reservations(orders).add(GetStock.of("mug"));
            shop.engine().call(batch);

            assertThat(batch.result(0)).isIn(Result.OUTCOME_UNKNOWN, Result.UNAVAILABLE);
            assertThat(batch.result(orders)).isEqualTo(Result.UNAVAILABLE);
            assertThatThrownBy(shop.engine().stopped().toCompletableFuture()::join)
                    .hasRootCauseMessage("Input/output error");
            assertThat(shop.reserve("later", MUG).message()).contains("stopped after a fault");
            assertThat(disk.failedSyncs).hasValue(1);

            disk.failing = false;
            shop.restart();
            shop.engine().call(reservations(orders));
            assertThat(shop.getStock("mug").value().held()).isEqualTo(orders);
        }
    }

    @Test
    void aNearlyFullDiskRefusesNewWritesUntilThereIsRoom() throws IOException {
        try (TestShop shop = open()) {
            shop.reserve("A", MUG).value();
            setFreeSpace(shop, 10 << 20, true);

            assertThat(shop.reserve("B", MUG).result()).isEqualTo(Result.DISK_FULL);
            assertThat(shop.confirm("A").result()).isEqualTo(Result.DISK_FULL);
            assertThat(shop.reserve("A", MUG).duplicate()).isTrue();
            assertThat(shop.getStock("mug").value().held()).isEqualTo(1);

            setFreeSpace(shop, Long.MAX_VALUE, false);
            assertThat(shop.reserve("B", MUG).isOk()).isTrue();
        }
    }

    @Test
    void aFullDiskIsAnErrorAtStart() {
        disk.usableBytes = 0;

        assertThatThrownBy(this::open).isInstanceOf(IOException.class).hasMessageEndingWith("is full");
    }

    private void setFreeSpace(TestShop shop, long bytes, boolean full) {
        disk.usableBytes = bytes;
        while (shop.getStatus().value().diskFull() != full) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    @Test
    void aSecondEngineIsRefusedAndLeavesTheFirstItsLock() throws Exception {
        try (TestShop shop = open()) {
            assertThatThrownBy(() -> HoldfastEngine.open(directory))
                    .hasMessageContaining("is in use by another engine");
            assertThat(openInAnotherProcess(true)).contains("is in use by another engine");
            assertThat(shop.reserve("A", MUG).isOk()).isTrue();
        }
    }

    @Test
    void aProgramWithoutTheJvmFlagsGetsOneMessageThatListsThem() throws Exception {
        assertThat(openInAnotherProcess(false))
                .contains(
                        "Holdfast needs the JVM to be started with",
                        "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED")
                .doesNotContain("Caused by");
    }

    private String openInAnotherProcess(boolean withFlags) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(withFlags ? ManagementFactory.getRuntimeMXBean().getInputArguments() : List.of());
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), DurabilityTest.class.getName(), directory.toString()));
        return new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    public static void main(String[] args) throws IOException {
        HoldfastEngine.open(Path.of(args[0])).close();
    }

    @Test
    void closingUnderLoadAnswersEveryCallAndKeepsEveryAcknowledgedOne() throws Exception {
        try (TestShop shop = open()) {
            HoldfastEngine engine = shop.engine();
            CountDownLatch running = new CountDownLatch(200);
            AtomicInteger acknowledged = new AtomicInteger();
            List<Thread> callers = IntStream.range(0, 8)
                    .mapToObj(caller -> new Thread(() -> {
                        for (int i = 0; engine.reserve(caller + "-" + i, MUG).isOk(); i++) {
                            acknowledged.incrementAndGet();
                            running.countDown();
                        }
                    }))
                    .toList();
            callers.forEach(Thread::start);
            running.await();

            shop.restart();
            for (Thread caller : callers) {
                caller.join();
            }

            assertThat(shop.getStock("mug").value().held()).isEqualTo(acknowledged.get());
        }
    }

    @Test
    void timeNeverGoesBackAcrossARestart() throws IOException {
        try (TestShop shop = open()) {
            shop.restartAfter(Duration.ofDays(-1));
            assertThat(shop.reserve("A", MUG).value().deadline()).isEqualTo(TestShop.START.plusSeconds(900));
        }
    }

    @Test
    void aCallbackThatThrowsBlocksOrInterruptsDoesNotStopTheEngine() throws IOException {
        try (TestShop shop = open()) {
            CompletableFuture<Throwable> refusal = new CompletableFuture<>();
            shop.engine().submit(reservations(1), batch -> {
                refusal.complete(org.assertj.core.api.Assertions.catchThrowable(() -> shop.getStock("mug")));
                Thread.currentThread().interrupt();
                throw new IllegalStateException("a caller's own mistake");
            });

            assertThat(refusal.join()).hasMessageContaining("must not wait");
            assertThat(shop.confirm("order-0").isOk()).isTrue();
            IntStream.range(0, 1000)
                    .forEach(i -> shop.reserve("later-" + i, MUG).value());
        }
    }
}
