package io.holdfast.perf;

import static java.util.Objects.requireNonNull;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SkuName;
import io.holdfast.protocol.message.StockLevel;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Sends a shop's real orders against scarce stock, and checks that nothing was sold twice. An export has no opening
 * stock, so each SKU is given half of what its orders want. Every order is sent twice, as a nervous caller would.
 */
public final class OrderReplay {
    private static final int SKUS_A_READ = 2048;

    /** A replay's totals. {@code problems} is empty if the server's books match the replies. */
    public record Outcome(
            int orders,
            long lines,
            int rowsLeftOut,
            int skus,
            long unitsWanted,
            long unitsInvented,
            long ordersHeld,
            long unitsHeld,
            Measurement measurement,
            List<String> problems) {}

    private final List<Reserve> orders;
    private final Map<String, Long> wanted = new LinkedHashMap<>();
    private final String run = new RandomId().set(0).toString().substring(0, 8) + "-";
    private final AtomicInteger nextCopy = new AtomicInteger();
    private final int[] timesHeld;

    private OrderReplay(OrderExport export) throws IOException {
        orders = export.orders().entrySet().stream()
                .map(order -> Reserve.of(run + order.getKey(), order.getValue()))
                .toList();
        timesHeld = new int[orders.size()];
        for (Reserve order : orders) {
            try {
                new Batch().add(order);
            } catch (IllegalArgumentException e) {
                throw new IOException("order " + order.order().substring(run.length()) + ": " + e.getMessage(), e);
            }
            order.lines().forEach(line -> wanted.merge(line.sku(), (long) line.quantity(), Long::sum));
        }
    }

    public static Outcome run(ClientOptions server, OrderExport export, int connections, int inFlight)
            throws IOException, InterruptedException {
        OrderReplay replay = new OrderReplay(export);
        try (Holdfast shop = HoldfastClient.connect(server)) {
            long invented = replay.inventStock(shop);
            Map<String, StockLevel> before = replay.levels(shop);
            Load load = new Load(connections, inFlight, 2L * replay.orders.size(), Duration.ZERO);
            Measurement measurement = LoadGenerator.run(server, () -> replay.new Sender(), load);
            Map<String, Long> held = replay.heldBySku();
            return new Outcome(
                    replay.orders.size(),
                    replay.orders.stream()
                            .mapToLong(order -> order.lines().size())
                            .sum(),
                    export.rowsLeftOut(),
                    replay.wanted.size(),
                    sum(replay.wanted),
                    invented,
                    IntStream.of(replay.timesHeld).filter(times -> times > 0).count(),
                    sum(held),
                    measurement,
                    replay.problems(held, before, replay.levels(shop)));
        }
    }

    private long inventStock(Holdfast shop) {
        Batch batch = new Batch();
        long total = 0;
        for (Map.Entry<String, Long> sku : wanted.entrySet()) {
            int units = (int) Math.min((sku.getValue() + 1) / 2, 1_000_000_000);
            batch.add(Receive.of(run + batch.size(), sku.getKey(), units));
            total += units;
        }
        shop.call(batch);
        IntStream.range(0, batch.size()).forEach(i -> batch.reply(i).value());
        return total;
    }

    private Map<String, StockLevel> levels(Holdfast shop) {
        List<SkuName> names = wanted.keySet().stream().map(SkuName::of).toList();
        Map<String, StockLevel> levels = new HashMap<>();
        for (int from = 0; from < names.size(); from += SKUS_A_READ) {
            shop.getStocks(names.subList(from, Math.min(from + SKUS_A_READ, names.size())))
                    .value()
                    .stock()
                    .forEach(level -> levels.put(level.sku(), level));
        }
        return levels;
    }

    private Map<String, Long> heldBySku() {
        Map<String, Long> held = new HashMap<>();
        IntStream.range(0, orders.size())
                .filter(i -> timesHeld[i] > 0)
                .forEach(i -> orders.get(i)
                        .lines()
                        .forEach(line -> held.merge(line.sku(), (long) line.quantity(), Long::sum)));
        return held;
    }

    private List<String> problems(
            Map<String, Long> held, Map<String, StockLevel> before, Map<String, StockLevel> after) {
        List<String> problems = new ArrayList<>();
        IntStream.range(0, orders.size())
                .filter(i -> timesHeld[i] > 1)
                .forEach(i -> problems.add("order " + orders.get(i).order() + " took effect twice"));
        before.forEach((sku, opening) -> {
            long acknowledged = held.getOrDefault(sku, 0L);
            long booked = requireNonNull(after.get(sku)).held() - opening.held();
            if (acknowledged > opening.available() || acknowledged != booked) {
                problems.add("SKU " + sku + ": " + opening.available() + " available, " + acknowledged
                        + " acknowledged, " + booked + " held");
            }
        });
        return problems;
    }

    private static long sum(Map<String, Long> units) {
        return units.values().stream().mapToLong(Long::longValue).sum();
    }

    private final class Sender implements Script {
        private final List<Integer> inFlight = new ArrayList<>();

        @Override
        public void addTo(Batch batch) {
            int order = nextCopy.getAndIncrement() / 2;
            inFlight.add(order);
            batch.add(orders.get(order));
        }

        @Override
        public void answered(Batch batch) {
            for (int i = 0; i < batch.size(); i++) {
                if (batch.result(i) == Result.OK && !batch.isDuplicate(i)) {
                    timesHeld[inFlight.get(i)]++;
                }
            }
            inFlight.clear();
        }
    }
}
