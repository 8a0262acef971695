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
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;

/** Section 3 of the rules: what an order may take, and who gets room when it appears. */
abstract class NaiveOverdraft extends NaiveBacking {
    boolean duplicate;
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

    record Prospect(Outlook outlook, Instant expectedAt, Integer restockPercent) {}

    /** Null for a command that is not of this section. */
    Object decideOnOverdraft(Command<?> any) {
        if (any instanceof SetPolicy command) {
            String substitute =
                    command.substitute() == null || command.substitute().equals(command.sku())
                            ? null
                            : known(command.substitute());
            Product product = products.computeIfAbsent(command.sku(), Product::new);
            long tolerated = Math.min(product.ownLimit(), watermark(product.sku));
            product.substitute = command.substitute() == null ? product.substitute : substitute;
            product.mode = or(command.mode(), product.mode);
            product.limit = command.limitPercent() == null
                    ? or(command.limit(), product.limit)
                    : sum(product.sku, bin -> bin.onHand) * command.limitPercent() / 100;
            product.waitlist = or(command.waitlist(), product.waitlist);
            product.category = or(command.category(), product.category);
            if (product.loss != null && tolerated > product.ownLimit()) {
                product.loss.baseline = Math.max(product.loss.baseline, tolerated);
            }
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
                if (watermark(product.sku) > 0) {
                    product.loss = or(product.loss, new Loss());
                    product.loss.baseline = 0;
                    waitAgain(product);
                }
            }
            return policy(product);
        }
        return any instanceof GetPolicy command ? policy(products.get(known(command.sku()))) : null;
    }

    void settlePromise(Receive command) {
        if (command.supply() != null) {
            require(promise(command.supply()).terms.sku().equals(command.sku()), Result.CONFLICT);
            reduce(promise(command.supply()), command.quantity(), true);
        }
    }

    abstract void waitAgain(Product product);

    abstract void checkTolerance(Product product);

    /** Puts what a live order's lines were granted at the end of the queue, as new lots, and returns them. */
    List<Lot> take(List<Lot> lines, Grant grant, Asker asker) {
        boolean unmoved = IntStream.range(0, lines.size())
                .allMatch(i -> grant.parts().get(i).size() == 1
                        && grant.parts().get(i).get(0).location().equals(lines.get(i).location));
        List<Lot> lots = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Lot line = lines.get(i);
            line.open = 0;
            if (line.shipped > 0 && !unmoved) {
                lots.add(line.sibling(line.location));
                lots.get(lots.size() - 1).shipped = line.shipped;
            }
            for (Part part : grant.parts().get(i)) {
                Lot lot = line.sibling(part.location());
                lot.open = part.units();
                lot.unbacked = part.unbacked();
                lot.shipped = unmoved ? line.shipped : 0;
                if (unmoved || lot.open > 0 || line.shipped == 0) {
                    lots.add(lot);
                }
            }
        }
        if (grant.parts().stream().anyMatch(parts -> parts.size() > 1)) {
            reached("a line is split");
        }
        Map<String, Long> after = new HashMap<>();
        lots.forEach(lot -> after.put(lot.sku, after.computeIfAbsent(lot.sku, this::watermark) + lot.unbacked));
        lots.forEach(lot -> enqueue(lot, after.get(lot.sku), asker));
        return lots;
    }

    private void enqueue(Lot lot, long watermarkAfter, Asker asker) {
        Product product = products.get(lot.sku);
        queue.add(lot);
        if (lot.unbacked > 0) {
            lot.risk = riskAt(product, watermarkAfter);
            lot.order.approved = false;
            if (asker == Asker.OPERATOR && product.loss != null && product.mode != Mode.UNLIMITED) {
                product.loss.baseline = Math.max(product.loss.baseline, product.ownLimit()) + lot.unbacked;
            }
        }
        limitsOn(lot.sku, lot.terms.campaign()).stream()
                .filter(cap -> lot.open > 0
                        && asker != Asker.REPLACEMENT
                        && (lot.order.buyer() != null || !is(cap.terms.perBuyer())))
                .forEach(cap -> lot.charges.add(charge(cap)));
        if (lot.terms.campaign() != null) {
            draw(lot);
        }
    }

    /** Gives all room to those who are owed it: all backing before any promotion, and the first SKU first. */
    void handOut() {
        returnUnsoldQuota();
        while (products.keySet().stream().anyMatch(this::back)
                || products.values().stream().anyMatch(this::promote)) {
            reached("room is handed out");
        }
        products.values().forEach(this::signal);
    }

    private boolean promote(Product product) {
        checkTolerance(product);
        boolean any = false;
        for (Purchase order : waiting(product.sku)) {
            Grant grant = grant(order, Asker.BUYER);
            if (grant.shortfall() == Result.OK) {
                reached(order == waiting(product.sku).get(0) ? "promotion" : "promotion past another");
                waitlist.remove(order);
                order.state = OrderState.HELD;
                order.deadline = now + 40_000;
                order.lots = take(order.lots, grant, Asker.BUYER);
                any = true;
            }
        }
        return any;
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
            if (product.standingAlertAt != 0 && product.standingAlertAt <= now && stands(product)) {
                alert(AlertKind.WATERMARK_STANDING, product.sku, watermark(product.sku), null);
                product.standingAlertAt = Long.MAX_VALUE;
            } else if (product.standingAlertAt <= now) {
                product.standingAlertAt = 0;
            }
        }
        for (Promise promise : promises) {
            if (!promise.overdue && promise.terms.dueAt().toEpochMilli() < now) {
                promise.overdue = true;
                record(promise).add(false);
                alert(AlertKind.SUPPLY_OVERDUE, promise.terms.sku(), promise.left, promise.terms.supply());
            }
        }
    }

    private boolean stands(Product product) {
        return watermark(product.sku) > 3 && incoming(product.sku, false) == 0;
    }

    private void signal(Product product) {
        product.standingAlertAt =
                !stands(product) ? 0 : product.standingAlertAt == 0 ? now + 18_000 : product.standingAlertAt;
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
        long spare = sum(product.sku, this::spare);
        long missing = setAside(product.sku) - spare;
        if (missing > 0 && !product.quotaShort) {
            alert(AlertKind.QUOTA_UNBACKED, product.sku, missing, null);
        }
        product.quotaShort = missing > 0;
        if (20 * spare < product.restockLevel) {
            product.restockLevel = 0;
            alert(AlertKind.LOW_STOCK, product.sku, spare, null);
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
                    .skip(Math.max(line.lastIndexOf(lot) - (lot.unbacked > 0 ? 0 : unclaimed(lot.sku)), 0))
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
                product.substitute);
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
