package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Allocation;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Shortage;
import io.holdfast.protocol.message.Units;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class ClientTest {
    private static final OrderLine MUG = OrderLine.of("mug", 1);

    @TempDir
    Path directory;

    private TestServer server;

    @BeforeEach
    void start() throws IOException {
        server = new TestServer(directory, 0, GatewayLimits.DEFAULTS);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static Holdfast connect(int port, Duration timeout) throws IOException {
        return HoldfastClient.connect(
                ClientOptions.of("127.0.0.1", port, TestServer.TOKEN).withTimeout(timeout));
    }

    @Test
    void repliesAreTyped() throws IOException {
        try (Holdfast shop = server.connect()) {
            shop.receive("k1", "蓝牙耳机", 3).value();

            Reply<Reservation> held = shop.reserve("A", OrderLine.of("蓝牙耳机", 2));
            Reply<Reservation> refused =
                    shop.submit(Reserve.of("B", MUG, OrderLine.of("蓝牙耳机", 2))).join();

            assertThat(held.value().lines()).containsExactly(new Allocation(0, "蓝牙耳机", "main", 2));
            assertThat(((Reply.Refused<Reservation>) refused).shortages())
                    .containsExactly(new Shortage(1, "蓝牙耳机", 2, 1));
            assertThatThrownBy(refused::value)
                    .isInstanceOf(RefusedException.class)
                    .hasMessageStartingWith("OUT_OF_STOCK");
            assertThat(shop.cancel(Cancel.of("A").withLines(List.of())).result())
                    .isEqualTo(Result.INVALID);
        }
    }

    @Test
    void manyThreadsShareOneClientAndTheLastUnitsGoOnce() throws Exception {
        ExecutorService buyers = Executors.newFixedThreadPool(32);
        try (Holdfast shop = server.connect()) {
            shop.receive("k1", "rare", 100).value();
            List<Callable<Boolean>> attempts = IntStream.range(0, 3000)
                    .<Callable<Boolean>>mapToObj(i -> () ->
                            shop.reserve("order-" + i, OrderLine.of("rare", 1)).isOk())
                    .toList();

            int won = 0;
            for (java.util.concurrent.Future<Boolean> attempt : buyers.invokeAll(attempts)) {
                won += attempt.get() ? 1 : 0;
            }

            assertThat(won).isEqualTo(100);
            assertThat(shop.getStock("rare").value().held()).isEqualTo(100);
        } finally {
            buyers.shutdown();
        }
    }

    @Test
    void futuresDoNotCostAThreadEach() throws IOException {
        try (Holdfast shop = server.connect()) {
            long before = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();

            IntStream.range(0, 2000)
                    .mapToObj(i -> shop.submit(Reserve.of("order-" + i, MUG)))
                    .toList()
                    .forEach(CompletableFuture::join);

            assertThat(ManagementFactory.getThreadMXBean().getTotalStartedThreadCount() - before)
                    .isLessThan(1000);
            assertThat(server.held()).isEqualTo(2000);
        }
    }

    @Test
    void aContinuationMayBlockOnAnotherCall() throws IOException {
        try (Holdfast shop = server.connect()) {
            assertThat(shop.submit(Reserve.of("A", MUG))
                            .thenApply(held -> shop.confirm("A"))
                            .join()
                            .isOk())
                    .isTrue();
        }
    }

    @Test
    void connectionsThatKeepBreakingLoseNothingAndDoubleNothing() throws IOException {
        try (FaultyProxy proxy = new FaultyProxy(server.port());
                Holdfast shop = connect(proxy.port(), Duration.ofSeconds(60))) {
            shop.reserve("A", OrderLine.of("mug", 5000)).value();
            proxy.cutAfter(5000);

            Batch batch = new Batch();
            IntStream.range(0, 2000)
                    .forEach(i -> batch.add(Cancel.of("A")
                            .withLines(List.of(Units.of("mug", 1)))
                            .withKey("refund-" + i)));

            shop.call(batch);

            assertThat(IntStream.range(0, 2000).mapToObj(batch::result)).containsOnly(Result.OK);
            assertThat(proxy.connections()).isGreaterThan(5);
            assertThat(server.held()).isEqualTo(3000);
        }
    }

    @Test
    void aWriteWithoutAnAnswerIsUnknownNeverFailed() throws IOException {
        try (FaultyProxy proxy = new FaultyProxy(server.port());
                Holdfast shop = connect(proxy.port(), Duration.ofSeconds(2))) {
            proxy.swallowReplies(true);
            Batch batch = new Batch().reserve("A", "mug", 1).add(GetStock.of("mug"));

            shop.call(batch);

            assertThat(batch.result(0)).isEqualTo(Result.OUTCOME_UNKNOWN);
            assertThat(batch.result(1)).isEqualTo(Result.UNAVAILABLE);
            assertThat(server.held()).isEqualTo(1);
        }
    }

    @Test
    void aCallWaitsOutARestartOfTheServer() throws IOException {
        try (Holdfast shop = connect(server.port(), Duration.ofSeconds(60))) {
            server.close();
            CompletableFuture<Reply<Reservation>> reply = shop.submit(Reserve.of("A", MUG));
            server = new TestServer(directory, server.port(), GatewayLimits.DEFAULTS);

            assertThat(reply.join().isOk()).isTrue();
            assertThat(server.held()).isEqualTo(1);
        }
    }

    @Test
    void aWriteThatWasNeverSentIsUnavailable() throws IOException {
        Holdfast shop = connect(server.port(), Duration.ofSeconds(1));
        server.close();
        assertThat(shop.getStatus().result()).isEqualTo(Result.UNAVAILABLE);

        assertThat(shop.reserve("A", MUG).result()).isEqualTo(Result.UNAVAILABLE);
        shop.close();
        assertThat(shop.reserve("A", MUG).message()).isEqualTo("the client is closed");
        assertThatThrownBy(server::connect)
                .isInstanceOf(IOException.class)
                .hasMessageContaining("cannot connect to 127.0.0.1");
    }
}
