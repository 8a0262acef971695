package io.holdfast.perf;

import io.holdfast.engine.Durability;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Allocation;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Order;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetRoute;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A shop's real orders over 40 invented locations, on an embedded engine: what routing costs, and what sharing one
 * overdraft pool sells. Locations, regions and opening stock are drawn from a fixed seed, and each order gets a random region.
 */
public final class RoutingStudy {
    private static final int LOCATIONS = 40;
    private static final int REGIONS = 100;
    private static final int MAP_SIZE = 3000;
    private static final int WARM_UP_ROUNDS = 30;
    private static final int ROUNDS = 21;

    /** {@code ratio} is to the first row. A parcel is an order's part at one location. */
    public record Cost(String layout, long nanosALine, double ratio, double parcelsAnOrder) {}

    public record Sales(String overdraft, long unitsSold, long unitsOverdrawn) {}

    public record Study(int orders, long lines, long unitsWanted, List<Cost> costs, List<Sales> sales) {}

    private final Random random = new Random(1);
    private final List<List<OrderLine>> orders;
    private final Map<String, Long> wanted = new LinkedHashMap<>();
    private final int[][] distances = new int[REGIONS][LOCATIONS];
    private final int[] regions;
    private final long lines;

    private RoutingStudy(OrderExport export) {
        orders = List.copyOf(export.orders().values());
        orders.forEach(order -> order.forEach(line -> wanted.merge(line.sku(), (long) line.quantity(), Long::sum)));
        lines = orders.stream().mapToLong(List::size).sum();
        regions = random.ints(orders.size(), 0, REGIONS).toArray();
        int[] places = random.ints(2L * (LOCATIONS + REGIONS), 0, MAP_SIZE).toArray();
        for (int region = 0; region < REGIONS; region++) {
            int at = 2 * (LOCATIONS + region);
            Arrays.setAll(distances[region], location ->
                    (int) Math.hypot(places[at] - places[2 * location], places[at + 1] - places[2 * location + 1]));
        }
    }

    public static Study run(OrderExport export) throws IOException {
        RoutingStudy study = new RoutingStudy(export);
        List<Cost> costs = new ArrayList<>();
        study.addCost(costs, "one location", 1, 2);
        study.addCost(costs, "each SKU at 10 of 40, twice the demand", 10, 2);
        study.addCost(costs, "each SKU at all 40, twice the demand", LOCATIONS, 2);
        study.addCost(costs, "each SKU at all 40, 100 times the demand", LOCATIONS, 100);
        List<Sales> sales = List.of(
                study.sales("a limit for each warehouse, nearest warehouse only", false, false),
                study.sales("one pool, nearest warehouse only", true, false),
                study.sales("one pool, routed", true, true));
        return new Study(
                study.orders.size(),
                study.lines,
                study.wanted.values().stream().mapToLong(Long::longValue).sum(),
                costs,
                sales);
    }

    /** The median round of reserving every order. Making the commands, and cancelling them again, is not timed. */
    private void addCost(List<Cost> costs, String layout, int spread, int timesDemand) throws IOException {
        long[] nanos = new long[ROUNDS];
        double parcels = onFreshStore(spread == 1 ? 1 : LOCATIONS, shop -> {
            Batch batch = new Batch();
            wanted.forEach((sku, units) -> stock(batch, sku, spread, timesDemand * units));
            send(shop, batch);
            double mean = 0;
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                String prefix = round + "-";
                batch.clear();
                IntStream.range(0, orders.size())
                        .forEach(i ->
                                batch.add(Reserve.of(prefix + i, orders.get(i)).withRegion("region-" + regions[i])));
                long start = System.nanoTime();
                shop.call(batch);
                nanos[Math.max(round, 0)] = System.nanoTime() - start;
                mean = allocations(batch)
                        .mapToLong(order -> order.stream()
                                .map(Allocation::location)
                                .distinct()
                                .count())
                        .average()
                        .orElseThrow();
                batch.clear();
                IntStream.range(0, orders.size()).forEach(i -> batch.cancel(prefix + i));
                send(shop, batch);
            }
            return mean;
        });
        long median = LongStream.of(nanos).sorted().toArray()[ROUNDS / 2] / lines;
        double ratio = costs.isEmpty() ? 1 : (double) median / costs.get(0).nanosALine();
        costs.add(new Cost(layout, median, Math.round(100 * ratio) / 100.0, Math.round(100 * parcels) / 100.0));
    }

    /** In random shares, at so many locations. */
    private void stock(Batch batch, String sku, int spread, long units) {
        int[] at = spread == 1
                ? new int[1]
                : random.ints(0, LOCATIONS).distinct().limit(spread).toArray();
        int[] shares = random.ints(spread, 1, 100).toArray();
        long all = IntStream.of(shares).sum();
        for (int i = 0; i < spread; i++) {
            int quantity = (int) Math.min((units * shares[i] + all - 1) / all, 1_000_000_000);
            batch.add(Receive.of(sku + "@" + at[i], sku, quantity).withLocation(location(at[i])));
        }
    }

    /**
     * Stock is half of the demand and the overdraft a fifth of it, both dealt to the warehouses as their share of all orders.
     * A warehouse has a limit of its own by having a SKU of its own.
     */
    private Sales sales(String label, boolean pooled, boolean routed) throws IOException {
        int[] nearest = IntStream.of(regions)
                .map(region -> IntStream.range(0, LOCATIONS)
                        .boxed()
                        .min(Comparator.comparingInt(at -> distances[region][at]))
                        .orElseThrow())
                .toArray();
        BiFunction<String, Integer, String> name = (sku, at) -> pooled ? sku : sku + "@" + at;
        Random dealer = new Random(2);
        Map<String, Long> limits = new LinkedHashMap<>();
        Batch batch = new Batch();
        wanted.forEach((sku, units) -> {
            long[] stock = deal(units / 2, nearest, dealer);
            long[] overdraft = deal(units / 5, nearest, dealer);
            for (int at = 0; at < LOCATIONS; at++) {
                limits.merge(name.apply(sku, at), overdraft[at], Long::sum);
                if (stock[at] > 0) {
                    batch.add(Receive.of(sku + "@" + at, name.apply(sku, at), (int) stock[at])
                            .withLocation(location(at)));
                }
            }
        });
        limits.forEach(
                (sku, limit) -> batch.add(SetPolicy.of(sku).withMode(Mode.SOFT).withLimit(limit)));
        return onFreshStore(LOCATIONS, shop -> {
            send(shop, batch);
            long sold = 0;
            long overdrawn = 0;
            for (int i = 0; i < orders.size(); i++) {
                int at = nearest[i];
                List<OrderLine> wishes = orders.get(i).stream()
                        .map(line -> new OrderLine(
                                name.apply(line.sku(), at),
                                line.quantity(),
                                routed ? null : location(at),
                                null,
                                null,
                                null))
                        .toList();
                if (shop.reserve(Reserve.of("order-" + i, wishes)
                                .withRegion("region-" + regions[i])
                                .withPartial(true))
                        .isOk()) {
                    Order order = shop.getOrder("order-" + i).value();
                    sold += order.held();
                    overdrawn += order.unbacked();
                }
            }
            return new Sales(label, sold, overdrawn);
        });
    }

    /** Each unit goes to the warehouse of a random order. */
    private static long[] deal(long units, int[] nearest, Random dealer) {
        long[] shares = new long[LOCATIONS];
        dealer.ints(Math.min(units, 1_000_000), 0, nearest.length).forEach(order -> shares[nearest[order]]++);
        return shares;
    }

    private <T> T onFreshStore(int locations, Function<Holdfast, T> work) throws IOException {
        Path folder = Files.createTempDirectory("holdfast-routing");
        try (Holdfast shop = HoldfastEngine.open(
                folder.resolve("data"), EngineOptions.defaults().withDurability(Durability.OS))) {
            Batch batch = new Batch();
            for (int at = 0; at < locations; at++) {
                batch.add(SetLocation.of(location(at)));
                for (int region = 0; region < REGIONS; region++) {
                    batch.add(SetRoute.of(location(at), "region-" + region).withDistance(distances[region][at]));
                }
            }
            send(shop, batch);
            return work.apply(shop);
        } finally {
            DurableFiles.deleteTree(folder);
        }
    }

    private static String location(int number) {
        return number == 0 ? "main" : "depot-" + number;
    }

    private static Stream<List<Allocation>> allocations(Batch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(i -> ((Reservation) batch.reply(i).value()).lines());
    }

    private static void send(Holdfast shop, Batch batch) {
        shop.call(batch);
        IntStream.range(0, batch.size()).forEach(i -> batch.reply(i).value());
    }
}
