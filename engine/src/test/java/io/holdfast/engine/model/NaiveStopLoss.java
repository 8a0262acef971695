package io.holdfast.engine.model;

import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.CaseEntry;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.CaseOutcome;
import io.holdfast.protocol.message.CasePage;
import io.holdfast.protocol.message.CaseResult;
import io.holdfast.protocol.message.CloseCase;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.ListCases;
import io.holdfast.protocol.message.ListLosses;
import io.holdfast.protocol.message.LossEntry;
import io.holdfast.protocol.message.LossPage;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Situation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Section 6 of the rules. */
abstract class NaiveStopLoss extends NaiveReturns {
    private static final long RELEASE_MS = 4000;
    private static final long COMPENSATION_MS = 12_000;

    /** Null for a command that is not of this section. */
    Object decideOnLosses(Command<?> any) {
        if (any instanceof CloseCase command) {
            return close(command);
        } else if (any instanceof ListCases) {
            return new CasePage(
                    null,
                    cases.values().stream()
                            .map(each -> new CaseEntry(
                                    each.order(),
                                    each.sku(),
                                    each.kind(),
                                    each.units(),
                                    each.value(),
                                    each.openedAt(),
                                    dueAt(each),
                                    each.situation(),
                                    null,
                                    null))
                            .toList());
        }
        return !(any instanceof ListLosses)
                ? null
                : new LossPage(
                        null,
                        products.values().stream()
                                .filter(product -> product.loss != null)
                                .map(product -> new LossEntry(
                                        product.sku,
                                        watermark(product.sku),
                                        tolerated(product),
                                        isStopped(product) ? Instant.ofEpochMilli(product.loss.stoppedAt) : null,
                                        isStopped(product) ? Instant.ofEpochMilli(product.loss.releaseAt) : null,
                                        product.loss.reported))
                                .toList());
    }

    /** Follows a command, before its loss is shared out. */
    void noteLoss(Product product, long watermarkBefore, boolean byReport) {
        if (sum(product.sku, this::missing) > 0) {
            if (product.loss == null) {
                product.loss = new Loss();
                product.loss.baseline = watermarkBefore;
            }
            product.loss.reported |= byReport;
            waitAgain(product);
        }
    }

    @Override
    void waitAgain(Product product) {
        if (isStopped(product)) {
            product.loss.releaseAt = now + RELEASE_MS;
            product.loss.watchedAt = now;
        }
    }

    private long tolerated(Product product) {
        return Math.max(
                Math.max(product.ownLimit(), product.loss.baseline),
                incoming(product.sku, false) + sum(product.sku, bin -> bin.inTransit));
    }

    @Override
    void checkTolerance(Product product) {
        Loss loss = product.loss;
        if (loss == null) {
            return;
        }
        boolean over = watermark(product.sku) > tolerated(product);
        if (over && !loss.stopped) {
            loss.stopped = true;
            loss.stoppedAt = now;
            alert(AlertKind.STOP_LOSS, product.sku, watermark(product.sku), null);
            waitAgain(product);
        } else if (!over) {
            reached(loss.stopped ? "a halt lifts" : "a loss is tolerated");
            loss.stopped = false;
            cases.values().removeIf(each -> product.sku.equals(each.sku()));
            boolean ended = total(product.sku, lot -> lot.lost) == 0
                    && watermark(product.sku) <= Math.max(product.ownLimit(), loss.baseline);
            product.loss = ended ? null : loss;
        }
    }

    /** Does all that is owed, after any command or passing of time. */
    void settle() {
        handOut();
        while (products.values().stream().anyMatch(product -> isStopped(product) && rescue(product))) {
            reached("a rescue");
        }
    }

    /** Returns whether it changed an order. */
    private boolean rescue(Product product) {
        Loss loss = product.loss;
        if (loss.watchedAt != 0 && now - loss.watchedAt > 20_000) {
            loss.casesWaitFrom = now;
            waitAgain(product);
            reached("an outage");
        } else if (loss.watchedAt != 0 && now - loss.watchedAt >= 10_000) {
            loss.watchedAt = now;
        }
        if (now < loss.releaseAt) {
            return false;
        }
        boolean changed = false;
        for (Lot lot : newestFirst(product.sku)) {
            if (isStopped(product) && queue.contains(lot) && !lot.order.isPaidFor() && helps(lot)) {
                reached(lot.unbacked > 0 ? "an unbacked hold is ended" : "a backed hold is ended");
                finish(lot.order, OrderState.EXPIRED);
                handOut();
                changed = true;
            }
        }
        changed |= review(product);
        boolean waits = cases.values().stream()
                .anyMatch(each -> product.sku.equals(each.sku()) && each.kind() == CaseKind.AUTOMATIC);
        loss.watchedAt = !waits ? 0 : loss.watchedAt == 0 ? now : loss.watchedAt;
        return changed;
    }

    private List<Lot> newestFirst(String sku) {
        List<Lot> lots = queue.stream().filter(lot -> lot.sku.equals(sku)).collect(Collectors.toList());
        Collections.reverse(lots);
        return lots;
    }

    /** Tries it: takes the lot's units away, and looks whether any unbacked unit could have one. */
    private boolean helps(Lot lot) {
        if (lot.unbacked > 0) {
            return true;
        }
        Bin bin = bin(lot.sku, lot.location);
        long freeBefore = free(bin);
        int units = lot.open;
        Sale sale = campaigns.get(lot.terms.campaign());
        long repaid = sale == null ? 0 : sale.ended ? units : Math.min(units, sale.of(lot.sku).lent);
        lot.open = 0;
        boolean forAny = free(bin) > freeBefore && free(lot.sku) > setAside(lot.sku) - repaid;
        boolean helps = units > 0
                && usable(bin) > 0
                && newestFirst(lot.sku).stream()
                        .anyMatch(debt -> debt.unbacked > 0
                                && (forAny || debt.lost > 0)
                                && (debt.location.equals(lot.location)
                                        || (isOpen(bin)
                                                && !debt.isPinned()
                                                && debt.order.split
                                                && serves(lot.location, debt.order.region))));
        lot.open = units;
        return helps;
    }

    private boolean review(Product product) {
        Set<List<String>> needed = new HashSet<>();
        boolean changed = false;
        int tickets = 0;
        for (Purchase order : newestFirst(product.sku).stream()
                .filter(lot -> lot.unbacked > 0)
                .map(lot -> lot.order)
                .distinct()
                .toList()) {
            long excess = !isStopped(product)
                    ? 0
                    : watermark(product.sku)
                            - tolerated(product)
                            - needed.stream()
                                    .mapToLong(key -> cases.get(key).units())
                                    .sum();
            List<Lot> units = missingUnits(order, product.sku, Math.max(excess, 0));
            if (units.isEmpty() || !order.isPaidFor()) {
                continue;
            }
            List<String> key = List.of(order.id, product.sku);
            CaseEntry old = cases.get(key);
            CaseEntry entry = old == null || units.size() > old.units()
                    ? open(order, product, units)
                    : new CaseEntry(
                            order.id,
                            product.sku,
                            old.kind(),
                            units.size(),
                            units.size() == old.units() ? old.value() : worth(units),
                            old.openedAt(),
                            null,
                            old.situation(),
                            null,
                            null);
            tickets += entry.kind() == CaseKind.TICKET && (old == null || units.size() > old.units()) ? 1 : 0;
            cases.put(key, entry);
            if (dueAt(entry) != null && dueAt(entry).toEpochMilli() <= now) {
                cases.remove(key);
                cut(order, units);
                handOut();
                reached("a case is carried out");
                changed = true;
            } else {
                needed.add(key);
            }
        }
        cases.keySet().removeIf(key -> key.get(1).equals(product.sku) && !needed.contains(key));
        if (tickets > 0) {
            alert(AlertKind.TICKETS_OPEN, product.sku, tickets, null);
        }
        return changed;
    }

    /** One entry for each unit, from the last line back. */
    private static List<Lot> missingUnits(Purchase order, String sku, long atMost) {
        List<Lot> lots = new ArrayList<>(order.lots(sku));
        Collections.reverse(lots);
        return lots.stream()
                .flatMap(lot -> Collections.nCopies(lot.unbacked, lot).stream())
                .limit(atMost)
                .toList();
    }

    private CaseEntry open(Purchase order, Product product, List<Lot> units) {
        Long value = worth(units);
        boolean ticket = value == null || value > 1500 || order.vip || product.loss.reported;
        Situation situation = product.substitute != null
                        && !isHalted(product.substitute)
                        && unclaimed(product.substitute) >= units.size()
                ? Situation.SUBSTITUTE
                : ticket && (product.waitlist || incoming(product.sku, false) > 0)
                        ? Situation.RESTOCK
                        : Situation.REFUND;
        return new CaseEntry(
                order.id,
                product.sku,
                ticket ? CaseKind.TICKET : CaseKind.AUTOMATIC,
                units.size(),
                value,
                Instant.ofEpochMilli(now),
                null,
                situation,
                null,
                null);
    }

    private Instant dueAt(CaseEntry entry) {
        return entry.kind() != CaseKind.AUTOMATIC
                ? null
                : Instant.ofEpochMilli(
                        Math.max(entry.openedAt().toEpochMilli(), products.get(entry.sku()).loss.casesWaitFrom)
                                + COMPENSATION_MS);
    }

    private CaseResult close(CloseCase command) {
        List<String> key = List.of(command.order(), command.sku() == null ? STORE : known(command.sku()));
        if (command.sku() == null && !cases.containsKey(key)) {
            List<List<String>> all = cases.keySet().stream()
                    .filter(each -> each.get(0).equals(command.order())
                            && orders.containsKey(command.order())
                            && !order(command.order()).lots(each.get(1)).isEmpty())
                    .toList();
            require(all.size() <= 1, Result.INVALID);
            key = all.isEmpty() ? key : all.get(0);
        }
        CaseEntry entry = cases.get(key);
        require(entry != null, Result.UNKNOWN_CASE);
        require(entry.sku() != null || command.outcome() == CaseOutcome.SETTLED, Result.CONFLICT);
        if (command.outcome() == CaseOutcome.WAITING) {
            cases.put(
                    key,
                    new CaseEntry(
                            entry.order(),
                            entry.sku(),
                            CaseKind.WAITING,
                            entry.units(),
                            entry.value(),
                            entry.openedAt(),
                            null,
                            entry.situation(),
                            null,
                            null));
            return new CaseResult(0, null, null);
        }
        cases.remove(key);
        Purchase order = orders.get(command.order());
        List<Lot> units =
                order == null || entry.sku() == null ? List.of() : missingUnits(order, entry.sku(), entry.units());
        if (!units.isEmpty()) {
            cut(order, units);
        }
        return units.isEmpty() || command.outcome() != CaseOutcome.COMPENSATED
                ? new CaseResult(units.size(), null, null)
                : new CaseResult(units.size(), order.paid ? worth(units) : null, Math.min(or(worth(units), 0L), 700));
    }

    private void cut(Purchase order, List<Lot> units) {
        units.forEach(this::releaseOne);
        order.unitsCancelled = true;
        finishIfEmpty(order);
    }
}
