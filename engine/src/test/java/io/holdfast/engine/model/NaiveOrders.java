package io.holdfast.engine.model;

import io.holdfast.protocol.message.Allocation;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Cancellation;
import io.holdfast.protocol.message.CaseEntry;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.MoveOrder;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Shortage;
import io.holdfast.protocol.message.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Section 2 of the rules. */
abstract class NaiveOrders extends NaiveWarehouses {
    /** By order id and SKU, or for a stray shipment the empty name. */
    final Map<List<String>, CaseEntry> cases = new HashMap<>();

    int holdSeconds = 900;

    Reservation reserve(Reserve command) {
        Purchase known = orders.get(command.order());
        if (known != null) {
            require(
                    known.request == null
                            || known.request
                                    .withKey("")
                                    .withForce(true)
                                    .equals(command.withKey("").withForce(true)),
                    Result.CONFLICT);
            requireState(known, known.state != OrderState.CANCELLED && known.state != OrderState.EXPIRED);
            duplicate = true;
            return reservation(known);
        }
        Purchase order = new Purchase();
        order.id = command.order();
        order.request = command;
        order.buyer = command.buyer();
        order.vip = is(command.vip());
        order.split = or(command.split(), true);
        order.region = regions.contains(command.region()) ? command.region() : null;
        order.margin = margin(command.lines().stream(), OrderLine::quantity, line -> line);
        order.lots = lots(order, command.lines());
        requireBuyer(order.lots, command.buyer() != null || is(command.force()));
        Asker asker = is(command.force()) ? Asker.OPERATOR : Asker.BUYER;
        Grant grant = grant(order, asker);
        String sku = order.lots.get(0).sku;
        if (grant.shortfall() == Result.OK
                || (is(command.partial()) && IntStream.of(grant.units()).sum() > 0)) {
            order.state = OrderState.HELD;
            order.deadline = now + 1000L * or(command.holdSeconds(), holdSeconds);
            order.lots = take(order.lots, grant, asker);
            noteRefusedDemand(order.lots, grant);
            order.margin = margin(order.lots.stream(), lot -> lot.open, lot -> lot.terms);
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

    private static <T> Long margin(Stream<T> items, ToIntFunction<T> units, Function<T, OrderLine> terms) {
        return items.filter(item -> terms.apply(item).margin() != null)
                .map(item -> terms.apply(item).margin() * units.applyAsInt(item))
                .reduce(Long::sum)
                .orElse(null);
    }

    Reservation amend(Purchase order, Amend command) {
        List<Lot> added = lots(order, command.lines());
        requireState(order, order.state == OrderState.HELD);
        require(!order.strayed, Result.SHIPPED);
        Purchase wish = new Purchase();
        wish.buyer = order.buyer;
        wish.split = order.split;
        wish.region =
                command.region() == null ? order.region : regions.contains(command.region()) ? command.region() : null;
        wish.margin = margin(command.lines().stream(), OrderLine::quantity, line -> line);
        Map<Lot, Integer> left = new LinkedHashMap<>();
        order.lots.forEach(lot -> left.put(lot, lot.open));
        Map<Lot, Lot> keptFrom = new LinkedHashMap<>();
        String home = added.stream()
                .filter(lot -> !order.split && lot.isPinned())
                .map(Lot::named)
                .findFirst()
                .orElse(null);
        added.forEach(line -> keep(
                line,
                left,
                keptFrom,
                place -> or(home, line.named()) == null
                        ? serves(place, wish.region)
                        : place.equals(or(home, line.named()))));
        requireBuyer(added, order.buyer() != null);
        Grant grant = grant(wish, added, Asker.BUYER, left, keptFrom.keySet());
        if (grant.shortfall() != Result.OK) {
            throw refusal(added, grant);
        }
        keptFrom.forEach((lot, old) -> queue.add(queue.indexOf(old), lot));
        queue.removeAll(order.lots);
        left.forEach(this::repay);
        List<Lot> taken = take(added, grant, Asker.BUYER);
        queue.removeIf(lot -> lot.open == 0 && taken.contains(lot));
        order.region = wish.region;
        order.margin = wish.margin;
        order.lots = Stream.concat(keptFrom.keySet().stream(), taken.stream().filter(lot -> lot.open > 0))
                .sorted(Comparator.comparingInt(lot -> lot.line))
                .collect(Collectors.toList());
        return reservation(order);
    }

    Reservation move(Purchase order, MoveOrder command) {
        List<Lot> lots = unshipped(order, place(command.from()));
        String to = place(command.to());
        requireState(order, order.isLive());
        require(!lots.isEmpty(), Result.TOO_MANY);
        require(fits(lots, to, false), Result.OUT_OF_STOCK);
        lots.forEach(lot -> move(lot, lot.open, to));
        return reservation(order);
    }

    /** Unit by unit, a line keeps the first backed one that is left, or else the first unbacked one. */
    private static void keep(Lot line, Map<Lot, Integer> left, Map<Lot, Lot> keptFrom, Predicate<String> mayStay) {
        Lot last = null;
        while (line.open > 0) {
            Lot old = left.keySet().stream()
                    .filter(lot -> left.get(lot) > 0
                            && lot.sku.equals(line.sku)
                            && mayStay.test(lot.location)
                            && Objects.equals(lot.terms.campaign(), line.terms.campaign()))
                    .min(Comparator.comparing(lot -> left.get(lot) <= lot.unbacked))
                    .orElse(null);
            if (old == null) {
                return;
            }
            if (last == null || keptFrom.get(last) != old) {
                last = line.sibling(old.location);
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
            Grant grant = grant(order, Asker.BUYER);
            require(
                    grant.shortfall() == Result.OK
                            || !reclaim
                            || order.paymentRefused
                            || !haltsShipping.containsKey(STORE),
                    Result.HALTED);
            order.paymentRefused |= !reclaim || grant.shortfall() != Result.OK;
            require(!order.paymentRefused, Result.EXPIRED);
            order.state = OrderState.CONFIRMED;
            order.lots = take(order.lots, grant, Asker.BUYER);
        } else if (order.state == OrderState.HELD) {
            order.state = OrderState.CONFIRMED;
        }
        order.paid = true;
        finishIfEmpty(order);
        return new Confirmation(order.state, expired);
    }

    Cancellation cancel(String id) {
        Purchase order = orders.computeIfAbsent(id, unknown -> new Purchase());
        order.id = id;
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
            releaseOne(lots.stream()
                    .filter(each -> each.open > 0)
                    .min(Comparator.comparing(each -> each.unbacked == 0))
                    .orElseThrow());
        }));
        order.unitsCancelled = true;
        finishIfEmpty(order);
        return new Cancellation(
                order.state, lines.stream().mapToLong(Units::quantity).sum());
    }

    void releaseOne(Lot lot) {
        lot.dropUnbacked(Math.min(lot.unbacked, 1));
        lot.open--;
        repay(lot, 1);
    }

    void finish(Purchase order, OrderState state) {
        order.lots.stream().filter(lot -> order.isLive()).forEach(lot -> repay(lot, lot.open));
        order.state = state;
        order.finishedAt = now;
        order.lots.forEach(lot -> lot.dropUnbacked(lot.unbacked));
        queue.removeAll(order.lots);
        waitlist.remove(order);
    }

    void finishIfEmpty(Purchase order) {
        if (order.isLive() && order.total(lot -> lot.open) == 0) {
            finish(order, order.total(lot -> lot.shipped) > 0 ? OrderState.SHIPPED : OrderState.CANCELLED);
        }
    }

    private List<Lot> lots(Purchase order, List<OrderLine> lines) {
        lines.forEach(line -> known(line.sku()));
        Set<String> named = new HashSet<>();
        lines.stream().map(OrderLine::location).filter(Objects::nonNull).forEach(location -> {
            named.add(place(location));
            require(order.split || named.size() == 1, Result.INVALID);
        });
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

    Refuse refusal(List<Lot> lots, Grant grant) {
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
        for (Lot lot : lots.stream()
                .collect(Collectors.toMap(lot -> lot.line, lot -> lot, (first, same) -> first))
                .values()) {
            if (grant.beyondQuota()[lot.line] > 0
                    && campaigns.get(lot.terms.campaign()).quotas.containsKey(lot.sku)) {
                noteDemand(campaigns.get(lot.terms.campaign()).of(lot.sku), grant.beyondQuota()[lot.line]);
            }
        }
    }

    Map<String, Integer> bySku(List<Units> lines) {
        return lines.stream().collect(Collectors.toMap(line -> known(line.sku()), Units::quantity, Integer::sum));
    }

    Reservation reservation(Purchase order) {
        Prospect prospect = prospect(order);
        List<Allocation> lines = byLine(order)
                .map(lots -> new Allocation(
                        lots.get(0).line,
                        lots.get(0).sku,
                        lots.get(0).location,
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

    /** Neighbours of one line and location are shown as one. */
    static Stream<List<Lot>> byLine(Purchase order) {
        List<List<Lot>> runs = new ArrayList<>();
        Lot last = null;
        for (Lot lot : order.lots) {
            if (last == null || last.line != lot.line || !last.location.equals(lot.location)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(lot);
            last = lot;
        }
        return runs.stream();
    }
}
