package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.AccountSummary;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.ListAccounts;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Overdraft and campaigns under concurrent clients on real sockets. */
@Timeout(120)
class SaleTest {
    private final List<Holdfast> clients = new ArrayList<>();
    private final AtomicBoolean selling = new AtomicBoolean(true);
    private TestServer server;
    private Holdfast operator;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        server = new TestServer(directory, 0, GatewayLimits.DEFAULTS);
        operator = server.connect();
        while (clients.size() < 50) {
            clients.add(server.connect());
        }
    }

    @AfterEach
    void stop() {
        selling.set(false);
        clients.forEach(Holdfast::close);
        operator.close();
        server.close();
    }

    /** Four clients send batches as fast as they are answered, until told to stop. Each returns how many orders it got. */
    private List<CompletableFuture<Long>> load(BiConsumer<Batch, String> order) {
        return IntStream.range(0, 4)
                .mapToObj(number -> CompletableFuture.supplyAsync(
                        () -> {
                            Batch batch = new Batch();
                            long held = 0;
                            for (long id = 0; selling.get(); ) {
                                for (batch.clear(); batch.size() < 200; ) {
                                    order.accept(batch, number + "-" + id++);
                                }
                                clients.get(number).call(batch);
                                held += IntStream.range(0, batch.size())
                                        .filter(i -> batch.result(i) == Result.OK)
                                        .count();
                            }
                            return held;
                        },
                        task -> new Thread(task).start()))
                .toList();
    }

    private long finish(List<CompletableFuture<Long>> load) {
        selling.set(false);
        return load.stream().mapToLong(CompletableFuture::join).sum();
    }

    @Test
    void fiveThousandBuyersAgainstALimitOfOneHundredEndAtOneHundred() {
        operator.setPolicy(SetPolicy.of("rare").withMode(Mode.SOFT).withLimit(100))
                .value();

        List<Reply<Reservation>> replies = IntStream.range(0, 5000)
                .mapToObj(
                        buyer -> clients.get(buyer % 50).submit(Reserve.of("order-" + buyer, OrderLine.of("rare", 1))))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(replies.stream()
                        .collect(Collectors.groupingBy(
                                reply -> reply.isOk() ? reply.value().risk() : reply.result(), Collectors.counting())))
                .isEqualTo(Map.of(Risk.LOW, 50L, Risk.MEDIUM, 30L, Risk.HIGH, 20L, Result.OUT_OF_STOCK, 4900L));
        assertThat(operator.getStock("rare").value().watermark()).isEqualTo(100);
        assertThat(operator.listPending().value().orders()).hasSize(20);
    }

    @Test
    void quotaThatMovesBackAndForthIsNeverSeenHalfMoved() {
        operator.receive("plenty", "mug", 1_000_000_000).value();
        for (String campaign : List.of("a", "b")) {
            operator.setCampaign(campaign).value();
            operator.allocate("for-" + campaign, campaign, "mug", 400_000_000).value();
        }
        List<CompletableFuture<Long>> load = load((batch, id) -> batch.beginReserve()
                .campaignLine(batch.size() % 2 == 0 ? "a" : "b", "mug", 1)
                .endReserve(id, null));
        CompletableFuture<Void> moving = CompletableFuture.runAsync(
                () -> IntStream.range(0, 400)
                        .forEach(move -> clients.get(10)
                                .transferQuota(
                                        "move-" + move,
                                        "mug",
                                        move % 2 == 0 ? "a" : "b",
                                        move % 2 == 0 ? "b" : "a",
                                        1000)
                                .value()),
                task -> new Thread(task).start());

        Set<Long> quotasSeen = new HashSet<>();
        while (!moving.isDone()) {
            List<AccountSummary> accounts = operator.listAccounts(
                            ListAccounts.of().withSku("mug"))
                    .value()
                    .accounts();
            assertThat(accounts.get(0).quota() + accounts.get(1).quota()).isEqualTo(800_000_000);
            assertThat(accounts)
                    .allMatch(account -> account.quota() == account.available() + account.held() + account.sold());
            quotasSeen.add(accounts.get(0).quota());
        }
        moving.join();

        long held = finish(load);
        assertThat(quotasSeen).hasSize(2);
        assertThat(operator.getCampaign("a", "mug").value().held()
                        + operator.getCampaign("b", "mug").value().held())
                .isEqualTo(held)
                .isPositive();
        assertThat(operator.getStock("mug").value().available()).isEqualTo(201_000_000);
    }

    @Test
    void expiryRacingPaymentNeverReleasesTwice() {
        operator.setCampaign("flash").value();
        operator.allocate("quota", "flash", "mug", 4000).value();
        Batch holds = new Batch();
        IntStream.range(0, 4000)
                .forEach(i ->
                        holds.beginReserve(1).campaignLine("flash", "mug", 1).endReserve("order-" + i, null));
        operator.call(holds);
        Instant deadline = ((Reservation) holds.reply(0).value()).deadline();

        // Payments go on from the start until after the deadline, thickest around it. Every other one may not reclaim.
        List<CompletableFuture<Reply<Confirmation>>> payments =
                new ArrayList<>(List.of(operator.submit(Confirm.of("order-0"))));
        while (payments.size() < 4000) {
            LockSupport.parkNanos(
                    Duration.between(Instant.now(), deadline.plusNanos(50_000L * (payments.size() - 1000)))
                            .toNanos());
            payments.add(clients.get(payments.size() % 50)
                    .submit(Confirm.of("order-" + payments.size()).withReclaim(payments.size() % 2 == 0)));
        }
        Map<Result, Long> results = payments.stream()
                .collect(Collectors.groupingBy(payment -> payment.join().result(), Collectors.counting()));

        assertThat(results).containsOnlyKeys(Result.OK, Result.EXPIRED);
        long paid = results.get(Result.OK);
        Account account = operator.getCampaign("flash", "mug").value();
        Stock stock = operator.getStock("mug").value();
        assertThat(List.of(account.quota(), account.available(), account.held(), account.sold()))
                .containsExactly(4000L, 4000 - paid, 0L, paid);
        assertThat(List.of(stock.held(), stock.committed(), stock.available())).containsExactly(0L, paid, 996_000L);
    }

    @Test
    void eachOfSeventeenChangesOfTheLimitBindsTheVeryNextOrder() {
        operator.setPolicy(SetPolicy.of("rare").withMode(Mode.SOFT)).value();
        List<CompletableFuture<Long>> load = load((batch, id) -> batch.reserve(id, "rare", 1));

        long reached = 0;
        long own = 0;
        for (int change = 1; change <= 17; change++) {
            long limit = change % 3 == 0 ? reached - 40 : reached + 100 + change;
            // One batch is decided with nothing in between, so its orders are the very next.
            Batch batch = new Batch()
                    .add(SetPolicy.of("rare").withLimit(limit))
                    .reserve("over-" + change, "rare", (int) Math.max(limit - reached, 0) + 1)
                    .reserve("next-" + change, "rare", 1);
            operator.call(batch);
            assertThat(List.of(batch.result(1), batch.result(2)))
                    .containsExactly(Result.OUT_OF_STOCK, limit > reached ? Result.OK : Result.OUT_OF_STOCK);
            own += limit > reached ? 1 : 0;
            reached = Math.max(reached, limit);
            while (operator.getStock("rare").value().available() > 0) {
                Thread.yield();
            }
            assertThat(operator.getStock("rare").value().watermark()).isEqualTo(reached);
        }

        assertThat(finish(load) + own).isEqualTo(reached);
    }
}
