package io.holdfast.engine.model;

import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.ExpectSupply;
import io.holdfast.protocol.message.FailSupply;
import io.holdfast.protocol.message.GetPolicy;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Outlook;
import io.holdfast.protocol.message.Policy;
import io.holdfast.protocol.message.Receipt;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.SetPolicy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Section 3 of the rules: what an order may take, and who gets room when it appears. */
abstract class NaiveOverdraft extends NaiveCampaigns {
    private final List<Promise> promises = new ArrayList<>();
    private final Map<String, List<Boolean>> wasOnTime = new HashMap<>();

    private static final class Promise {
        final ExpectSupply terms;
        int left;
        boolean overdue;

        Promise(ExpectSupply terms) {
            this.terms = terms;
            left = terms.quantity();
        }
    }

    /** What each of an order's lines could have. */
    record Grant(int[] units, int[] unbacked, boolean[] lacksQuota, Result shortfall) {}

    record Prospect(Outlook outlook, Instant expectedAt, Integer restockPercent) {}

    /** Null for a command that is not of this section. */
    Object decideOnOverdraft(Command<?> any) {
        if (any instanceof SetPolicy command) {
            Product product = products.computeIfAbsent(command.sku(), Product::new);
            product.mode = or(command.mode(), product.mode);
            product.limit = command.limitPercent() == null
                    ? or(command.limit(), product.limit)
                    : product.onHand * command.limitPercent() / 100;
            product.waitlist = or(command.waitlist(), product.waitlist);
            product.category = or(command.category(), product.category);
            return policy(product);
        } else if (any instanceof ExpectSupply command) {
            require(command.dueAt().toEpochMilli() >= now, Result.INVALID);
            require(
                    promises.stream()
                            .noneMatch(promise -> promise.terms.supply().equals(command.supply())),
                    Result.CONFLICT);
            products.computeIfAbsent(command.sku(), Product::new);
            promises.add(new Promise(command));
            promises.sort(Comparator.comparing(promise -> promise.terms.dueAt()));
            return new Done();
        } else if (any instanceof FailSupply command) {
            Promise promise = promise(command.supply());
            Product product = products.get(promise.terms.sku());
            reduce(promise, promise.left, false);
            if (is(command.noRestock())) {
                product.mode = Mode.SOFT;
                product.limit = incoming(product.sku, false);
            }
            return policy(product);
        } else if (any instanceof Receive command) {
            return receive(command);
        }
        return any instanceof GetPolicy command ? policy(products.get(known(command.sku()))) : null;
    }

    private Receipt receive(Receive command) {
        requireMain(command.location());
        if (command.supply() != null) {
            require(promise(command.supply()).terms.sku().equals(command.sku()), Result.CONFLICT);
            reduce(promise(command.supply()), command.quantity(), true);
        }
        Product product = products.computeIfAbsent(command.sku(), Product::new);
        product.onHand += command.quantity();
        product.restockLevel = Math.max(free(product.sku) - watermark(product.sku), 0);
        return new Receipt(product.onHand);
    }

    /** {@code lots} are not in the queue, and {@code released} will have left it. */
    Grant grant(List<Lot> lots, String buyer, boolean forced, Map<Lot, Integer> released) {
        Grant grant = new Grant(new int[lots.size()], new int[lots.size()], new boolean[lots.size()], Result.OK);
        Map<Object, Long> drawn = new HashMap<>();
        TreeSet<Result> causes = new TreeSet<>();
        released.forEach((lot, units) -> lot.charges.forEach(charge -> drawn.merge(charge, (long) -units, Long::sum)));
        for (int i = 0; i < lots.size(); i++) {
            String sku = lots.get(i).sku;
            Sale sale = campaigns.get(lots.get(i).terms.campaign());
            List<Cap> caps = limitsOn(sku, lots.get(i).terms.campaign());
            ToLongFunction<Object> taken = what -> drawn.getOrDefault(what, 0L);
            long real = Math.min(
                    free(sku) - taken.applyAsLong(sku),
                    sale == null ? unclaimed(sku) - taken.applyAsLong(List.of(sku, "general")) : NO_BOUND);
            long room = Math.min(
                    headroom(sku),
                    platformLimit
                            - queue.stream().mapToLong(lot -> lot.unbacked).sum()
                            - taken.applyAsLong("overdraft"));
            Map<Result, Long> bounds = new TreeMap<>();
            bounds.put(Result.HALTED, isHalted(sku) ? 0 : NO_BOUND);
            bounds.put(Result.CAMPAIGN_CLOSED, sale != null && !isOpen(sale) ? 0 : NO_BOUND);
            bounds.put(
                    Result.LIMIT_EXCEEDED,
                    caps.stream()
                            .mapToLong(cap -> is(cap.terms.perBuyer()) && buyer == null
                                    ? 0
                                    : cap.units
                                            - used(cap, is(cap.terms.perBuyer()) ? buyer : null)
                                            - taken.applyAsLong(charge(cap)))
                            .min()
                            .orElse(NO_BOUND));
            bounds.put(
                    Result.QUOTA_EXHAUSTED,
                    sale == null ? NO_BOUND : available(sale, sku) - taken.applyAsLong(List.of(sku, sale)));
            bounds.put(
                    Result.OUT_OF_STOCK,
                    real
                            + (sale == null
                                    ? Math.max(
                                            Math.min(
                                                    room,
                                                    ownHeadroom(sku) - taken.applyAsLong(List.of(sku, "overdraft"))),
                                            0)
                                    : 0));
            int units = lots.get(i).open;
            for (Map.Entry<Result, Long> bound : bounds.entrySet()) {
                if (!forced && Math.max(bound.getValue(), 0) < units) {
                    units = (int) Math.max(bound.getValue(), 0);
                    causes.add(bound.getKey());
                    grant.lacksQuota[i] |= bound.getKey() == Result.QUOTA_EXHAUSTED;
                }
            }
            long granted = units;
            long backed = Math.min(units, real);
            grant.units[i] = units;
            grant.unbacked[i] = (int) (units - backed);
            drawn.merge(sku, backed, Long::sum);
            drawn.merge(List.of(sku, sale == null ? "general" : sale), sale == null ? backed : granted, Long::sum);
            List.of("overdraft", List.of(sku, "overdraft"))
                    .forEach(pool -> drawn.merge(pool, granted - backed, Long::sum));
            caps.forEach(cap -> drawn.merge(charge(cap), granted, Long::sum));
        }
        return new Grant(grant.units, grant.unbacked, grant.lacksQuota, causes.isEmpty() ? Result.OK : causes.first());
    }

    private long ownHeadroom(String sku) {
        return products.get(sku).mode == Mode.SOFT ? products.get(sku).limit - watermark(sku) : NO_BOUND;
    }

    /** Puts a live order's new lots at the end of the queue, with what they were granted. */
    void take(List<Lot> lots, Grant grant) {
        Map<String, Long> after = new HashMap<>();
        for (int i = 0; i < lots.size(); i++) {
            Lot lot = lots.get(i);
            lot.open = grant.units()[i];
            lot.unbacked = grant.unbacked()[i];
            after.put(lot.sku, after.computeIfAbsent(lot.sku, this::watermark) + lot.unbacked);
        }
        for (Lot lot : lots) {
            queue.add(lot);
            if (lot.unbacked > 0) {
                lot.risk = riskAt(products.get(lot.sku), after.get(lot.sku));
                lot.order.approved = false;
            }
            limitsOn(lot.sku, lot.terms.campaign()).stream()
                    .filter(cap -> lot.order.buyer() != null || !is(cap.terms.perBuyer()))
                    .forEach(cap -> lot.charges.add(charge(cap)));
            if (lot.terms.campaign() != null) {
                draw(lot);
            }
        }
    }

    /** Does all that is owed, after any command or passing of time. */
    void settle() {
        returnUnsoldQuota();
        products.keySet().forEach(this::back);
        for (String sku : products.keySet()) {
            for (Purchase order : waiting(sku)) {
                Grant grant = grant(order.lots, order.buyer(), false, Map.of());
                if (grant.shortfall() == Result.OK) {
                    reached(order == waiting(sku).get(0) ? "promotion" : "promotion past another");
                    waitlist.remove(order);
                    order.state = OrderState.HELD;
                    order.deadline = now + 40_000;
                    take(order.lots, grant);
                }
            }
            signal(products.get(sku));
        }
    }

    void fireTimers() {
        returnUnsoldQuota();
        for (Product product : products.values()) {
            if (product.escalateAt != 0 && product.escalateAt <= now) {
                if (promises.stream()
                        .noneMatch(promise -> promise.terms.sku().equals(product.sku)
                                && promise.terms.dueAt().toEpochMilli() >= product.escalateAt)) {
                    alert(AlertKind.RESTOCK_ESCALATED, product.sku, watermark(product.sku), null);
                }
                product.escalateAt = 0;
            }
            transferAutomatically(product);
        }
        for (Promise promise : promises) {
            if (!promise.overdue && promise.terms.dueAt().toEpochMilli() < now) {
                promise.overdue = true;
                record(promise).add(false);
                alert(AlertKind.SUPPLY_OVERDUE, promise.terms.sku(), promise.left, promise.terms.supply());
            }
        }
    }

    private void back(String sku) {
        List<Lot> lots = queue.stream().filter(lot -> lot.sku.equals(sku)).collect(Collectors.toList());
        List<Lot> firstToLose = new ArrayList<>(lots);
        Collections.reverse(firstToLose);
        firstToLose.sort(Comparator.comparing(lot -> lot.order.paid || lot.order.deposit));
        for (Lot lot : firstToLose) {
            while (lot.backed() > 0 && free(sku) < 0) {
                lot.unbacked++;
                lot.lost++;
                reached("backing lost");
            }
        }
        for (Lot lot : lots) {
            while (lot.unbacked > 0 && (lot.lost > 0 ? free(sku) : unclaimed(sku)) > 0) {
                lot.lost = Math.max(lot.lost - 1, 0);
                lot.dropUnbacked(1);
                reached("backing");
            }
        }
    }

    private void signal(Product product) {
        long watermark = watermark(product.sku);
        LongToIntFunction zoneAt =
                units -> units >= product.limit ? 3 : riskAt(product, units).code() - 1;
        if (watermark == 0 || product.mode != Mode.SOFT) {
            product.zone = 0;
        } else {
            product.zone = Math.min(product.zone, zoneAt.applyAsInt(watermark + Math.max(product.limit / 10, 1)));
            while (product.zone < zoneAt.applyAsInt(watermark)) {
                List.of(
                                List.of(AlertKind.PURCHASE_REMINDER),
                                List.of(AlertKind.PAUSE_ADVERTISING, AlertKind.RESTOCK_REQUEST),
                                List.of(AlertKind.SWITCH_TO_WAITLIST))
                        .get(product.zone++)
                        .forEach(kind -> alert(kind, product.sku, watermark, null));
                product.escalateAt = product.zone == 2 ? now + 20_000 : product.escalateAt;
            }
        }
        product.escalateAt = product.zone < 2 ? 0 : product.escalateAt;
        long missing = setAside(product.sku) - free(product.sku);
        if (missing > 0 && !product.quotaShort) {
            alert(AlertKind.QUOTA_UNBACKED, product.sku, missing, null);
        }
        product.quotaShort = missing > 0;
        if (20 * free(product.sku) < product.restockLevel) {
            product.restockLevel = 0;
            alert(AlertKind.LOW_STOCK, product.sku, free(product.sku), null);
        }
    }

    private static Risk riskAt(Product product, long watermark) {
        if (product.mode != Mode.SOFT) {
            return product.mode == Mode.HARD ? Risk.HIGH : Risk.LOW;
        }
        return 5 * watermark > 4 * product.limit ? Risk.HIGH : 2 * watermark > product.limit ? Risk.MEDIUM : Risk.LOW;
    }

    /** Lines up every promised unit against every wanted one. */
    Prospect prospect(Purchase order) {
        List<Promise> serving = new ArrayList<>();
        for (Lot lot : order.state == OrderState.WAITLISTED
                ? order.lots.subList(0, 1)
                : order.lots.stream().filter(each -> each.unbacked > 0).toList()) {
            List<Lot> line = new ArrayList<>();
            queue.stream()
                    .filter(each -> each.sku.equals(lot.sku))
                    .forEach(each -> line.addAll(Collections.nCopies(each.unbacked, each)));
            waiting(lot.sku)
                    .forEach(waiter ->
                            line.addAll(Collections.nCopies(waiter.total(each -> each.open), waiter.lots.get(0))));
            serving.add(promises.stream()
                    .filter(promise -> promise.terms.sku().equals(lot.sku) && !promise.overdue)
                    .flatMap(promise -> Collections.nCopies(promise.left, promise).stream())
                    .skip(line.lastIndexOf(lot))
                    .findFirst()
                    .orElse(null));
        }
        if (serving.isEmpty() || serving.contains(null)) {
            return new Prospect(serving.isEmpty() ? null : Outlook.NOT_PROMISED, null, null);
        }
        reached("a promised date");
        return new Prospect(
                Outlook.PROMISED,
                Collections.max(
                        serving.stream().map(promise -> promise.terms.dueAt()).toList()),
                Collections.min(serving.stream()
                        .map(promise -> 100
                                * (Collections.frequency(record(promise), true) + 1)
                                / (record(promise).size() + 2))
                        .toList()));
    }

    long incoming(String sku, boolean overdueToo) {
        return promises.stream()
                .filter(promise -> promise.terms.sku().equals(sku) && (overdueToo || !promise.overdue))
                .mapToLong(promise -> promise.left)
                .sum();
    }

    private Policy policy(Product product) {
        List<Purchase> waiting = waiting(product.sku);
        return new Policy(
                product.sku,
                product.mode,
                product.limit,
                product.waitlist,
                waiting.size(),
                waiting.stream()
                        .mapToLong(order -> order.total(lot -> lot.open))
                        .sum(),
                product.category,
                null);
    }

    private Promise promise(String name) {
        return promises.stream()
                .filter(promise -> promise.terms.supply().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refuse(Result.UNKNOWN_SUPPLY, List.of()));
    }

    private void reduce(Promise promise, int units, boolean received) {
        promise.left -= units;
        if (promise.left <= 0 && promises.remove(promise) && !promise.overdue) {
            record(promise).add(received);
        }
    }

    private List<Boolean> record(Promise promise) {
        return wasOnTime.computeIfAbsent(promise.terms.supplier(), supplier -> new ArrayList<>());
    }
}
