package io.holdfast.engine.model;

import io.holdfast.protocol.message.Allocation;
import io.holdfast.protocol.message.Cancellation;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Shipment;
import io.holdfast.protocol.message.Shortage;
import io.holdfast.protocol.message.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Section 2 of the rules. */
abstract class NaiveOrders extends NaiveOverdraft {
    int holdSeconds = 900;
    boolean duplicate;

    Reservation reserve(Reserve command) {
        Purchase known = orders.get(command.order());
        if (known != null) {
            require(known.request == null || known.request.withKey("").equals(command.withKey("")), Result.CONFLICT);
            requireState(known, known.state != OrderState.CANCELLED && known.state != OrderState.EXPIRED);
            duplicate = true;
            return reservation(known);
        }
        Purchase order = new Purchase();
        order.id = command.order();
        order.request = command;
        order.lots = lots(order, command.lines());
        requireBuyer(order.lots, command.buyer() != null || is(command.force()));
        Grant grant = grant(order.lots, command.buyer(), is(command.force()), Map.of());
        String sku = order.lots.get(0).sku;
        if (grant.shortfall() == Result.OK
                || (is(command.partial()) && IntStream.of(grant.units()).sum() > 0)) {
            order.state = OrderState.HELD;
            order.deadline = now + 1000L * or(command.holdSeconds(), holdSeconds);
            take(order.lots, grant);
            noteRefusedDemand(lots(order, command.lines()), grant);
        } else if (grant.shortfall() == Result.OUT_OF_STOCK
                && products.get(sku).waitlist
                && order.lots.stream().allMatch(lot -> lot.sku.equals(sku) && lot.terms.campaign() == null)) {
            order.state = OrderState.WAITLISTED;
            order.deadline = now + 60_000;
            waitlist.add(order);
        } else {
            throw refusal(order.lots, grant);
        }
        orders.put(command.order(), order);
        return reservation(order);
    }

    Reservation amend(Purchase order, List<OrderLine> lines) {
        List<Lot> added = lots(order, lines);
        requireState(order, order.state == OrderState.HELD);
        require(!order.caseOpen, Result.SHIPPED);
        Map<Lot, Integer> left = new LinkedHashMap<>();
        order.lots.forEach(lot -> left.put(lot, lot.open));
        Map<Lot, Lot> keptFrom = new LinkedHashMap<>();
        added.forEach(line -> keep(line, left, keptFrom));
        requireBuyer(added, order.buyer() != null);
        Grant grant = grant(added, order.buyer(), false, left);
        if (grant.shortfall() != Result.OK) {
            throw refusal(added, grant);
        }

        keptFrom.forEach((lot, old) -> queue.add(queue.indexOf(old), lot));
        queue.removeAll(order.lots);
        take(added, grant);
        queue.removeIf(lot -> lot.open == 0 && added.contains(lot));
        order.lots = Stream.concat(keptFrom.keySet().stream(), added.stream().filter(lot -> lot.open > 0))
                .sorted(Comparator.comparingInt(lot -> lot.line))
                .collect(Collectors.toList());
        return reservation(order);
    }

    /** Unit by unit, a line keeps the first backed one that is left, or else the first unbacked one. */
    private static void keep(Lot line, Map<Lot, Integer> left, Map<Lot, Lot> keptFrom) {
        Lot last = null;
        while (line.open > 0) {
            Lot old = left.keySet().stream()
                    .filter(lot -> left.get(lot) > 0
                            && lot.sku.equals(line.sku)
                            && Objects.equals(lot.terms.campaign(), line.terms.campaign()))
                    .min(Comparator.comparing(lot -> left.get(lot) <= lot.unbacked))
                    .orElse(null);
            if (old == null) {
                return;
            }
            if (last == null || keptFrom.get(last) != old) {
                last = new Lot(line.order, line.line, line.terms, 0);
                last.charges.addAll(old.charges);
                keptFrom.put(last, old);
            }
            if (left.get(old) <= old.unbacked) {
                last.unbacked++;
                last.lost += old.unbacked - left.get(old) < old.lost ? 1 : 0;
                last.risk = old.risk;
            }
            last.open++;
            line.open--;
            left.merge(old, -1, Integer::sum);
        }
    }

    Confirmation confirm(Purchase order, boolean reclaim) {
        require(order.state != OrderState.CANCELLED && (order.paid || !order.cancelled), Result.CANCELLED);
        requireState(order, order.state != OrderState.WAITLISTED);
        duplicate = order.paid;
        boolean expired = order.state == OrderState.EXPIRED;
        if (expired) {
            Grant grant = grant(order.lots, order.buyer(), false, Map.of());
            order.paymentRefused |= !reclaim || grant.shortfall() != Result.OK;
            require(!order.paymentRefused, Result.EXPIRED);
            order.state = OrderState.CONFIRMED;
            order.lots.replaceAll(old -> {
                Lot lot = new Lot(order, old.line, old.terms, old.open);
                lot.shipped = old.shipped;
                return lot;
            });
            take(order.lots, grant);
        } else if (order.state == OrderState.HELD) {
            order.state = OrderState.CONFIRMED;
        }
        order.paid = true;
        finishIfEmpty(order);
        return new Confirmation(order.state, expired);
    }

    Cancellation cancel(String id) {
        Purchase order = orders.computeIfAbsent(id, unknown -> new Purchase());
        if (order.state == OrderState.CANCELLED || order.cancelled) {
            duplicate = true;
            return new Cancellation(order.state, 0);
        }
        requireState(order, order.state != OrderState.SHIPPED);
        duplicate = order.state == OrderState.EXPIRED;
        int released = order.isLive() ? order.total(lot -> lot.open) : 0;
        order.cancelled = true;
        finish(
                order,
                order.isLive() && order.total(lot -> lot.shipped) > 0 ? OrderState.SHIPPED : OrderState.CANCELLED);
        order.lots.forEach(lot -> lot.open = 0);
        return new Cancellation(order.state, released);
    }

    Cancellation cancel(Purchase order, List<Units> lines) {
        Map<String, Integer> wanted = bySku(lines);
        requireState(order, order.isLive());
        wanted.forEach((sku, units) ->
                require(units <= order.total(lot -> lot.sku.equals(sku) ? lot.open : 0), Result.TOO_MANY));
        wanted.forEach((sku, units) -> IntStream.range(0, units).forEach(unit -> {
            List<Lot> lots = new ArrayList<>(order.lots(sku));
            Collections.reverse(lots);
            Lot lot = lots.stream()
                    .filter(each -> each.open > 0)
                    .min(Comparator.comparing(each -> each.unbacked == 0))
                    .orElseThrow();
            lot.dropUnbacked(Math.min(lot.unbacked, 1));
            lot.open--;
        }));
        order.unitsCancelled = true;
        finishIfEmpty(order);
        return new Cancellation(
                order.state, lines.stream().mapToLong(Units::quantity).sum());
    }

    Shipment ship(Purchase order, Ship command) {
        List<Units> lines = command.lines() != null
                ? command.lines()
                : order.lots.stream()
                        .filter(lot -> lot.open > 0)
                        .map(lot -> Units.of(lot.sku, lot.open))
                        .toList();
        Map<String, Integer> wanted = bySku(lines);
        requireMain(command.location());
        boolean confirmed = order.state == OrderState.CONFIRMED;
        boolean fact = command.occurredAt() != null;
        boolean released = order.cancelled || order.unitsCancelled || order.state == OrderState.EXPIRED;
        requireState(
                order,
                confirmed || (fact && (order.state != OrderState.SHIPPED || (released && command.lines() != null))));
        require(confirmed || command.lines() != null, Result.INVALID);
        wanted.forEach((sku, units) -> require(
                (fact && released) || units <= order.total(lot -> lot.sku.equals(sku) ? lot.open : 0),
                Result.TOO_MANY));
        if (!fact) {
            wanted.keySet().forEach(sku -> require(!isShippingHalted(sku), Result.HALTED));
            wanted.forEach((sku, units) ->
                    require(units <= order.total(lot -> lot.sku.equals(sku) ? lot.backed() : 0), Result.NOT_BACKED));
        }
        if (order.state == OrderState.WAITLISTED) {
            finish(order, OrderState.EXPIRED);
        }
        Map<String, Integer> strays = new HashMap<>();
        wanted.forEach((sku, units) -> strays.put(sku, takeOffShelf(order, sku, units)));
        boolean needsCase = !confirmed || Collections.max(strays.values()) > 0;
        for (Units line : lines) {
            Lot stray = new Lot(
                    order,
                    order.lots.isEmpty() ? 0 : order.lots.get(order.lots.size() - 1).line + 1,
                    OrderLine.of(line.sku(), 1),
                    0);
            stray.shipped = Math.min(line.quantity(), strays.get(line.sku()));
            strays.merge(line.sku(), -stray.shipped, Integer::sum);
            if (stray.shipped > 0) {
                order.lots.add(stray);
            }
        }
        order.caseOpen |= needsCase;
        finishIfEmpty(order);
        return new Shipment(
                order.state, lines.stream().mapToLong(Units::quantity).sum(), needsCase);
    }

    /** Returns how many of the units the order did not have. */
    private int takeOffShelf(Purchase order, String sku, int count) {
        products.get(sku).onHand = Math.max(products.get(sku).onHand - count, 0);
        for (int left = count; left > 0; left--) {
            Lot lot = order.lots(sku).stream()
                    .filter(each -> each.open > 0)
                    .min(Comparator.comparing(each -> each.backed() == 0))
                    .orElse(null);
            if (lot == null) {
                return left;
            }
            lot.dropUnbacked(lot.backed() == 0 ? 1 : 0);
            lot.open--;
            lot.shipped++;
            if (order.isLive()) {
                lot.sold++;
                sales.add(lot);
            }
        }
        return 0;
    }

    void finish(Purchase order, OrderState state) {
        order.state = state;
        order.finishedAt = now;
        order.lots.forEach(lot -> lot.dropUnbacked(lot.unbacked));
        queue.removeAll(order.lots);
        waitlist.remove(order);
    }

    private void finishIfEmpty(Purchase order) {
        if (order.isLive() && order.total(lot -> lot.open) == 0) {
            finish(order, order.total(lot -> lot.shipped) > 0 ? OrderState.SHIPPED : OrderState.CANCELLED);
        }
    }

    private List<Lot> lots(Purchase order, List<OrderLine> lines) {
        lines.forEach(line -> known(line.sku()));
        lines.forEach(line -> requireMain(line.location()));
        lines.forEach(line ->
                require(line.campaign() == null || campaigns.containsKey(line.campaign()), Result.UNKNOWN_CAMPAIGN));
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Lot(order, i, lines.get(i), lines.get(i).quantity()))
                .collect(Collectors.toList());
    }

    private void requireBuyer(List<Lot> lots, boolean excused) {
        require(
                excused
                        || lots.stream()
                                .filter(lot -> lot.open > 0)
                                .flatMap(lot -> limitsOn(lot.sku, lot.terms.campaign()).stream())
                                .noneMatch(cap -> is(cap.terms.perBuyer())),
                Result.INVALID);
    }

    private Refuse refusal(List<Lot> lots, Grant grant) {
        if (grant.shortfall() == Result.HALTED || grant.shortfall() == Result.CAMPAIGN_CLOSED) {
            return new Refuse(grant.shortfall(), List.of());
        }
        noteRefusedDemand(lots, grant);
        return new Refuse(
                grant.shortfall(),
                lots.stream()
                        .filter(lot -> grant.units()[lot.line] < lot.open)
                        .map(lot -> new Shortage(
                                lot.line,
                                lot.sku,
                                lot.terms.quantity(),
                                lot.terms.quantity() - lot.open + grant.units()[lot.line]))
                        .toList());
    }

    private void noteRefusedDemand(List<Lot> lots, Grant grant) {
        for (Lot lot : lots) {
            if (grant.lacksQuota()[lot.line]
                    && campaigns.get(lot.terms.campaign()).quotas.containsKey(lot.sku)) {
                noteDemand(campaigns.get(lot.terms.campaign()).of(lot.sku), lot.open - grant.units()[lot.line]);
            }
        }
    }

    private Map<String, Integer> bySku(List<Units> lines) {
        return lines.stream().collect(Collectors.toMap(line -> known(line.sku()), Units::quantity, Integer::sum));
    }

    Reservation reservation(Purchase order) {
        Prospect prospect = prospect(order);
        List<Allocation> lines = byLine(order)
                .map(lots -> new Allocation(
                        lots.get(0).line,
                        lots.get(0).sku,
                        MAIN,
                        lots.stream().mapToInt(lot -> lot.open + lot.shipped).sum()))
                .toList();
        Integer place = order.state == OrderState.WAITLISTED
                ? waiting(order.lots.get(0).sku).indexOf(order) + 1
                : null;
        return new Reservation(
                order.state,
                order.hasDeadline() ? Instant.ofEpochMilli(order.deadline) : null,
                order.risk(),
                lines,
                place,
                prospect.outlook(),
                prospect.expectedAt(),
                prospect.restockPercent());
    }

    static Stream<List<Lot>> byLine(Purchase order) {
        return order.lots.stream()
                .collect(Collectors.groupingBy(lot -> lot.line, TreeMap::new, Collectors.toList()))
                .values()
                .stream();
    }
}
