package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.ListOrders;
import io.holdfast.protocol.message.Order;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.OrderSummary;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.SettleParcel;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

@Timeout(90)
class OldOrdersTest {
    private static final Duration TWO_DAYS = Duration.ofDays(2);

    @TempDir
    Path directory;

    private LedgerShop shopWithOldOrder(int units) throws IOException {
        LedgerShop shop = new LedgerShop(directory);
        shop.receive("in", "mug", 1000).value();
        shop.sell("A", OrderLine.of("mug", units).withPrice(500));
        shop.pass(TWO_DAYS);
        assertThat(shop.listOrders().value().orders()).isEmpty();
        return shop;
    }

    private static Return back(String key, int units) {
        return Return.of(key, Goods.of("mug", units)).withOrder("A");
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2})
    void aStoreThatForgetsAnswersAsOneThatRemembers(int seed) throws IOException {
        try (LedgerShop forgets = new LedgerShop(directory.resolve("a"));
                LedgerShop remembers = new LedgerShop(directory.resolve("b"))) {
            remembers
                    .setSettings(SetSettings.of().withOrderRetentionSeconds(100_000_000))
                    .value();
            List<String> orders = forgets.trade(seed, 1200);
            remembers.trade(seed, 1200);
            for (LedgerShop shop : List.of(forgets, remembers)) {
                shop.receive("plenty", "mug", 10_000).value();
                shop.pass(TWO_DAYS);
                shop
                        .listOrders(
                                ListOrders.of().withState(OrderState.CONFIRMED).withLimit(1000))
                        .value()
                        .orders()
                        .stream()
                        .map(OrderSummary::order)
                        .sorted()
                        .forEach(shop::cancel);
                shop.pass(TWO_DAYS);
            }
            assertThat(forgets.listOrders().value().orders()).isEmpty();
            Set<String> seen = new TreeSet<>();
            for (String order : orders) {
                for (Command<?> command : afterSale(order)) {
                    Reply<?> reply = forgets.call(command);
                    assertThat(reply).as("%s", command).isEqualTo(remembers.call(command));
                    seen.add(
                            reply.isOk() && reply.value() instanceof Order old
                                    ? old.state().name()
                                    : command.getClass().getSimpleName() + " " + reply.result());
                }
            }
            assertThat(seen)
                    .contains(
                            "SHIPPED",
                            "CANCELLED",
                            "EXPIRED",
                            "Return OK",
                            "Return TOO_MANY",
                            "Inspect OK",
                            "Inspect TOO_MANY",
                            "SettleParcel OK",
                            "SettleParcel TOO_MANY");
            long sequence = forgets.engine().snapshotAndWait().snapshotSequence();
            assertThat(TestShop.differenceFromJournal(new StoreDirectory(directory.resolve("a")), sequence))
                    .isEmpty();
        }
    }

    private static List<Command<?>> afterSale(String order) {
        return List.of(
                GetOrder.of(order),
                Return.of("r" + order, Goods.of("mug", 1)).withOrder(order),
                Inspect.of("i" + order, "mug", 0, 1).withOrder(order),
                SettleParcel.of("p" + order, order, Goods.of("mug", 1)).withReplacement("again-" + order),
                SettleParcel.of("q" + order, order, Goods.of("tea", 2)).withStoppedAt("north"),
                Return.of("s" + order, Goods.of("mug", 2)).withOrder(order),
                Return.of("t" + order, Goods.of("tea", 1)).withOrder(order));
    }

    @Test
    void racingReturnsAndTheirRetriesTakeBackExactlyWhatShipped() throws Exception {
        try (LedgerShop shop = shopWithOldOrder(10)) {
            ExecutorService threads = Executors.newFixedThreadPool(16);
            List<Callable<Reply<Done>>> calls = IntStream.range(0, 64)
                    .<Callable<Reply<Done>>>mapToObj(i -> () -> shop.call(back("k" + i / 2, 1)))
                    .toList();
            List<String> outcomes = new ArrayList<>();
            for (Future<Reply<Done>> reply : threads.invokeAll(calls)) {
                outcomes.add(
                        reply.get().duplicate() ? "again" : reply.get().result().name());
            }
            threads.shutdown();

            assertThat(outcomes.stream().collect(Collectors.groupingBy(each -> each, Collectors.counting())))
                    .isEqualTo(Map.of("OK", 10L, "again", 10L, "TOO_MANY", 44L));
            shop.restart();
            assertThat(shop.call(back("later", 1)).result()).isEqualTo(Result.TOO_MANY);
            assertThat(shop.getStock("mug").value().inspection()).isEqualTo(10);
        }
    }

    @Test
    void nothingElseChangesWhatTheLedgerSays() throws IOException {
        try (LedgerShop shop = shopWithOldOrder(2)) {
            shop.reserve("B", OrderLine.of("mug", 1)).value();
            shop.pass(TWO_DAYS);
            shop.pass(TWO_DAYS);
            List<Order> before =
                    List.of(shop.getOrder("A").value(), shop.getOrder("B").value());
            assertThat(before).extracting(Order::state).containsExactly(OrderState.SHIPPED, OrderState.EXPIRED);

            assertThat(shop.confirm("B").result()).isEqualTo(Result.UNKNOWN_ORDER);
            assertThat(shop.ship("twice", "A").result()).isEqualTo(Result.UNKNOWN_ORDER);
            shop.cancel("A").value();
            shop.cancel("B").value();
            assertThat(List.of(shop.getOrder("A").value(), shop.getOrder("B").value()))
                    .isEqualTo(before);
            shop.call(back("first", 1)).value();
            shop.pass(TWO_DAYS);
            shop.reserve("A", OrderLine.of("mug", 2).withPrice(500)).value();
            shop.pass(TWO_DAYS);
            shop.pass(TWO_DAYS);

            assertThat(List.of(shop.getOrder("A").value(), shop.getOrder("B").value()))
                    .isEqualTo(before);
            assertThat(shop.call(back("too many", 2)).result()).isEqualTo(Result.TOO_MANY);
            assertThat(shop.call(SettleParcel.of("same", "A", Goods.of("mug", 1))
                                    .withReplacement("A"))
                            .result())
                    .isEqualTo(Result.CONFLICT);
            assertThat(shop.call(Inspect.of("look", "mug", 1, 0).withOrder("A"))
                            .value()
                            .amount())
                    .isEqualTo(500);
        }
    }

    @Test
    void oneThreadsCommandsKeepTheirOrder() throws IOException {
        try (LedgerShop shop = shopWithOldOrder(100)) {
            List<CompletableFuture<Reply<Stock>>> looks = new ArrayList<>();
            for (int i = 0; i < 50; i++) {
                var unused = shop.engine().submit(back("k" + i, 1));
                looks.add(shop.engine().submit(GetStock.of("mug")));
            }
            assertThat(looks)
                    .extracting(look -> (int) look.join().value().inspection())
                    .isEqualTo(IntStream.rangeClosed(1, 50).boxed().toList());

            Batch batch = new Batch()
                    .add(GetOrder.of("C"))
                    .reserve("C", "mug", 1)
                    .add(back("x", 50))
                    .add(back("y", 1))
                    .confirm("C");
            shop.engine().call(batch);
            assertThat(IntStream.range(0, 5).mapToObj(batch::result))
                    .containsExactly(Result.UNKNOWN_ORDER, Result.OK, Result.OK, Result.TOO_MANY, Result.OK);
        }
    }

    @Test
    void closingAnswersAllThatWaitsForTheLedger() throws IOException {
        try (LedgerShop shop = shopWithOldOrder(1000)) {
            List<CompletableFuture<Reply<Done>>> replies = IntStream.range(0, 1000)
                    .mapToObj(i -> shop.engine().submit(back("k" + i, 1)))
                    .toList();
            replies.get(3).join();
            shop.restart();

            Map<Result, Long> results = replies.stream()
                    .collect(Collectors.groupingBy(reply -> reply.join().result(), Collectors.counting()));
            assertThat(results.keySet()).isSubsetOf(Result.OK, Result.OUTCOME_UNKNOWN, Result.UNAVAILABLE);
            assertThat(shop.getStock("mug").value().inspection()).isEqualTo(results.get(Result.OK));
        }
    }
}
