package io.holdfast.engine.model;

import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.RouteEntry;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What an order may take, by sections 3 and 4 of the rules, and from where, by section 5. */
abstract class NaiveRouting extends NaiveCampaigns {
    final Map<String, List<Integer>> weights = new HashMap<>();

    record Part(String location, int units, int unbacked) {}

    /** What each of an order's lines could have. */
    record Grant(int[] units, int[] beyondQuota, List<List<Part>> parts, Result shortfall) {}

    boolean serves(String location, String region) {
        Map<String, RouteEntry> routes = places.get(location).routes;
        return region == null
                || (routes.containsKey(region)
                        ? routes.get(region).serves()
                        : routes.values().stream().noneMatch(RouteEntry::serves));
    }

    List<String> serving(String region) {
        return places.keySet().stream().filter(place -> serves(place, region)).toList();
    }

    static List<String> highest(List<String> places, ToLongFunction<String> figure) {
        long best = places.stream().mapToLong(figure).max().orElse(0);
        return places.stream()
                .filter(place -> figure.applyAsLong(place) == best)
                .toList();
    }

    /** The first of the best scores, or null. */
    String best(List<String> finalists, Collection<String> skus, String region, ToLongFunction<Bin> free) {
        Function<String, RouteEntry> route = place -> places.get(place).routes.get(region);
        ToLongFunction<String> distance = place -> route.apply(place) == null
                ? Integer.MAX_VALUE
                : route.apply(place).distance() + 1;
        ToLongFunction<String> stock = place -> skus.stream()
                .mapToLong(sku -> free.applyAsLong(bin(sku, place)))
                .sum();
        ToLongFunction<String> owed = place -> 1
                + skus.stream()
                        .mapToLong(sku -> total(bin(sku, place), lot -> lot.unbacked))
                        .sum();
        long nearest = finalists.stream().mapToLong(distance).min().orElse(0);
        long most = finalists.stream().mapToLong(stock).max().orElse(0);
        long least = finalists.stream().mapToLong(owed).min().orElse(0);
        ToLongFunction<String> score = place -> skus.stream()
                .map(sku -> weights.getOrDefault(products.get(sku).category, List.of(30, 40, 30)))
                .mapToLong(weight ->
                        weight.get(0) * (route.apply(place) == null ? 0 : 1000 * nearest / distance.applyAsLong(place))
                                + weight.get(1) * (most == 0 ? 1000 : 1000 * stock.applyAsLong(place) / most)
                                + weight.get(2) * (1000 * least / owed.applyAsLong(place)))
                .sum();
        String winner = highest(finalists, score).stream().findFirst().orElse(null);
        if (winner != null && !winner.equals(finalists.get(0))) {
            reached("a score beats a name");
        }
        return winner;
    }

    /** {@code lots} are not in the queue, {@code released} will have left it, and {@code kept} stay. */
    Grant grant(Purchase order, List<Lot> lots, Asker asker, Map<Lot, Integer> released, Collection<Lot> kept) {
        return new Attempt(order, lots, asker, released, kept).run();
    }

    Grant grant(Purchase order, Asker asker) {
        return grant(order, order.lots, asker, Map.of(), List.of());
    }

    enum Asker {
        BUYER,
        OPERATOR,
        REPLACEMENT
    }

    private final class Attempt {
        private final Purchase order;
        private final List<Lot> lots;
        private final Asker asker;
        private final Map<Object, Long> drawn = new HashMap<>();
        private final Map<String, String> overdraftAt = new HashMap<>();
        private final Set<String> chosen = new LinkedHashSet<>();
        private final TreeSet<Result> causes = new TreeSet<>();
        private final int[] units;
        private final int[] real;
        private final int[] beyondQuota;
        private String home;

        Attempt(Purchase order, List<Lot> lots, Asker asker, Map<Lot, Integer> released, Collection<Lot> kept) {
            this.order = order;
            this.lots = lots;
            this.asker = asker;
            units = new int[lots.size()];
            real = new int[lots.size()];
            beyondQuota = new int[lots.size()];
            released.forEach((lot, count) -> {
                lot.charges.forEach(charge -> draw(charge, -count));
                List.of("overdraft", List.of(lot.sku, "overdraft"))
                        .forEach(pool -> draw(pool, -Math.min(count, lot.unbacked)));
                Sale sale = campaigns.get(lot.terms.campaign());
                if (sale != null && sale.of(lot.sku).lent == 0) {
                    draw(List.of(lot.sku, sale), -count);
                }
            });
            kept.forEach(lot -> chosen.add(lot.location));
            home = Stream.concat(lots.stream().filter(lot -> lot.isPinned() && lot.open > 0), kept.stream())
                    .map(lot -> lot.location)
                    .findFirst()
                    .orElse(null);
        }

        Grant run() {
            if (!order.split && home == null) {
                home = or(chooseHome(), asker == Asker.OPERATOR ? MAIN : null);
            }
            IntStream.range(0, lots.size()).forEach(this::fill);
            if (order.split) {
                chooseLocations();
            }
            List<List<Part>> parts =
                    IntStream.range(0, lots.size()).mapToObj(this::parts).toList();
            return new Grant(units, beyondQuota, parts, causes.isEmpty() ? Result.OK : causes.first());
        }

        private long left(Bin bin) {
            return free(bin) - taken(bin);
        }

        private long taken(Object what) {
            return drawn.getOrDefault(what, 0L);
        }

        private void draw(Object what, long count) {
            drawn.merge(what, count, Long::sum);
        }

        private long room(String sku) {
            return asker == Asker.OPERATOR
                    ? NO_BOUND
                    : headroom(sku, taken(List.of(sku, "overdraft")), taken("overdraft"));
        }

        private String fixed(Lot lot) {
            return order.split ? lot.named() : home;
        }

        private void fill(int index) {
            Lot lot = lots.get(index);
            String sku = lot.sku;
            String fixed = fixed(lot);
            Sale sale = campaigns.get(lot.terms.campaign());
            List<Cap> caps = asker == Asker.REPLACEMENT ? List.of() : limitsOn(sku, lot.terms.campaign());
            boolean nearby = fixed == null || serves(fixed, order.region);
            long there = LongStream.of(
                            free(sku) - taken(sku),
                            sale == null ? unclaimed(sku) - taken(List.of(sku, "general")) : NO_BOUND,
                            nearby
                                    ? sum(sku, bin -> serves(bin.place.name, order.region) ? free(bin) : 0)
                                            - taken(List.of(sku, "nearby"))
                                    : NO_BOUND,
                            fixed != null ? left(bin(sku, fixed)) : order.split ? NO_BOUND : 0)
                    .min()
                    .orElseThrow();
            units[index] = lot.open;
            if (asker != Asker.OPERATOR) {
                cap(index, isHalted(sku) ? 0 : NO_BOUND, Result.HALTED);
                cap(index, sale != null && !isOpen(sale) ? 0 : NO_BOUND, Result.CAMPAIGN_CLOSED);
                caps.forEach(cap -> cap(index, allowance(cap), Result.LIMIT_EXCEEDED));
                int wanted = units[index];
                cap(
                        index,
                        sale == null ? NO_BOUND : available(sale, sku) - taken(List.of(sku, sale)),
                        Result.QUOTA_EXHAUSTED);
                beyondQuota[index] = wanted - units[index];
            }
            if (units[index] > there) {
                boolean overdraws = room(sku) > 0
                        && (sale == null || asker == Asker.OPERATOR)
                        && (canOverdraw(sku, fixed) || asker == Asker.OPERATOR);
                cap(index, there + (overdraws ? room(sku) : 0), Result.OUT_OF_STOCK);
            }
            real[index] = (int) Math.min(units[index], there);
            draw(sku, real[index]);
            draw(List.of(sku, "nearby"), nearby ? real[index] : 0);
            draw(fixed == null ? "nowhere" : bin(sku, fixed), real[index]);
            draw(List.of(sku, sale == null ? "general" : sale), sale == null ? real[index] : units[index]);
            List.of("overdraft", List.of(sku, "overdraft")).forEach(pool -> draw(pool, units[index] - real[index]));
            caps.forEach(cap -> draw(charge(cap), units[index]));
        }

        private long allowance(Cap cap) {
            boolean each = is(cap.terms.perBuyer());
            return each && order.buyer == null
                    ? 0
                    : cap.units - used(cap, each ? order.buyer : null) - taken(charge(cap));
        }

        private void cap(int index, long bound, Result cause) {
            if (Math.max(bound, 0) < units[index]) {
                units[index] = (int) Math.max(bound, 0);
                causes.add(cause);
            }
        }

        private boolean canOverdraw(String sku, String fixed) {
            if (fixed != null || !order.split) {
                return fixed != null && isOpen(bin(sku, fixed));
            }
            List<String> open = serving(order.region).stream()
                    .filter(place -> isOpen(bin(sku, place)))
                    .toList();
            return overdraftAt.computeIfAbsent(sku, unused -> toOverdraw(stockedOrMain(open, Set.of(sku)), Set.of(sku)))
                    != null;
        }

        private long covers(Map<String, Long> wanted, String place, boolean withOverdraft) {
            return wanted.entrySet().stream()
                    .mapToLong(want -> {
                        Bin bin = bin(want.getKey(), place);
                        return Math.min(
                                want.getValue(), left(bin) + (withOverdraft && isOpen(bin) ? room(bin.sku) : 0));
                    })
                    .sum();
        }

        private String chooseHome() {
            Map<String, Long> wanted = new HashMap<>();
            lots.stream().filter(lot -> lot.open > 0).forEach(lot -> wanted.merge(lot.sku, (long) lot.open, Long::sum));
            long all = wanted.values().stream().reduce(0L, Long::sum);
            List<String> whole = serving(order.region).stream()
                    .filter(place -> all > 0 && covers(wanted, place, false) == all)
                    .toList();
            if (!whole.isEmpty()) {
                return best(whole, wanted.keySet(), order.region, this::left);
            }
            List<String> some = stockedOrMain(
                    serving(order.region).stream()
                            .filter(place -> covers(wanted, place, true) > 0)
                            .toList(),
                    wanted.keySet());
            return toOverdraw(
                    highest(highest(some, place -> covers(wanted, place, true)), place -> covers(wanted, place, false)),
                    wanted.keySet());
        }

        private boolean wasStocked(String place, Set<String> skus) {
            return skus.stream().anyMatch(sku -> bin(sku, place).stockedAt != 0);
        }

        private List<String> stockedOrMain(List<String> some, Set<String> skus) {
            return some.stream()
                    .filter(place -> place.equals(MAIN) || wasStocked(place, skus))
                    .toList();
        }

        private String toOverdraw(List<String> some, Set<String> skus) {
            List<String> stocked = highest(some, place -> wasStocked(place, skus) ? 1 : 0);
            List<String> affordable = highest(stocked, place -> {
                RouteEntry route = places.get(place).routes.get(order.region);
                return order.margin == null || route == null || route.cost() <= Math.max(0.4 * order.margin + 1e-9, 0)
                        ? 1
                        : 0;
            });
            if (affordable.size() < stocked.size()) {
                reached("the margin rule");
            }
            return best(affordable, skus, order.region, this::left);
        }

        private void chooseLocations() {
            Map<String, Long> wanted = new HashMap<>();
            for (int i = 0; i < lots.size(); i++) {
                if (!lots.get(i).isPinned()) {
                    wanted.merge(lots.get(i).sku, (long) real[i], Long::sum);
                } else if (units[i] > 0) {
                    chosen.add(lots.get(i).location);
                }
            }
            chosen.retainAll(serving(order.region));
            Consumer<String> subtract = place -> wanted.replaceAll((sku, count) -> count - left(bin(sku, place)));
            chosen.forEach(subtract);
            for (wanted.values().removeIf(count -> count <= 0);
                    !wanted.isEmpty();
                    wanted.values().removeIf(count -> count <= 0)) {
                List<String> others = serving(order.region).stream()
                        .filter(place -> !chosen.contains(place))
                        .toList();
                String next = best(
                        highest(others, place -> covers(wanted, place, false)),
                        wanted.keySet(),
                        order.region,
                        this::left);
                chosen.add(next);
                subtract.accept(next);
            }
        }

        private List<Part> parts(int index) {
            Lot lot = lots.get(index);
            int unbacked = units[index] - real[index];
            if (fixed(lot) != null || units[index] == 0) {
                return List.of(new Part(or(fixed(lot), lot.location), units[index], unbacked));
            }
            Map<String, Part> parts = new LinkedHashMap<>();
            List<String> whole = chosen.stream()
                    .filter(place -> left(bin(lot.sku, place)) >= real[index])
                    .limit(1)
                    .toList();
            int wanted = real[index];
            for (String place : whole.isEmpty() ? chosen : whole) {
                int count = (int) Math.min(wanted, left(bin(lot.sku, place)));
                draw(bin(lot.sku, place), count);
                wanted -= count;
                if (count > 0) {
                    parts.put(place, new Part(place, count, 0));
                }
            }
            if (unbacked > 0) {
                String place = or(overdraftAt.get(lot.sku), MAIN);
                parts.merge(
                        place,
                        new Part(place, unbacked, unbacked),
                        (old, more) -> new Part(place, old.units() + unbacked, unbacked));
            }
            return List.copyOf(parts.values());
        }
    }
}
