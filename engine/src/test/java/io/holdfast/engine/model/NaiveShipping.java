package io.holdfast.engine.model;

import io.holdfast.protocol.message.CaseEntry;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Shipment;
import io.holdfast.protocol.message.Units;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Units leave the shelf, on request or as a fact. */
abstract class NaiveShipping extends NaiveOrders {
    Shipment ship(Purchase order, Ship command) {
        String named = command.location();
        Predicate<Lot> isThere = lot -> named == null || lot.location.equals(named);
        boolean anyThere = order.lots.stream().anyMatch(lot -> lot.open > 0 && isThere.test(lot));
        List<Units> lines = command.lines() != null
                ? command.lines()
                : order.lots.stream()
                        .filter(lot -> lot.open > 0 && (!anyThere || isThere.test(lot)))
                        .map(lot -> Units.of(lot.sku, lot.open))
                        .toList();
        Map<String, Integer> wanted = bySku(lines);
        place(named);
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
            wanted.forEach((sku, units) -> require(
                    units <= order.total(lot -> lot.sku.equals(sku) && isThere.test(lot) ? lot.backed() : 0),
                    Result.NOT_BACKED));
        }
        if (order.state == OrderState.WAITLISTED) {
            finish(order, OrderState.EXPIRED);
        }
        Map<String, Integer> strays = new HashMap<>();
        wanted.forEach((sku, units) -> strays.put(sku, takeOffShelf(order, sku, units, command)));
        long all = lines.stream().mapToLong(Units::quantity).sum();
        long strayed = confirmed ? strays.values().stream().reduce(0, Integer::sum) : all;
        for (Units line : lines) {
            Lot stray = new Lot(
                    order,
                    order.lots.isEmpty() ? 0 : order.lots.get(order.lots.size() - 1).line + 1,
                    OrderLine.of(line.sku(), 1),
                    0);
            stray.shipped = Math.min(line.quantity(), strays.get(line.sku()));
            strays.merge(line.sku(), -stray.shipped, Integer::sum);
            stray.location = or(named, MAIN);
            if (stray.shipped > 0) {
                order.lots.add(stray);
                move(bin(stray.sku, stray.location), -stray.shipped, command.occurredAt());
            }
        }
        if (strayed > 0) {
            order.strayed = true;
            cases.compute(
                    List.of(order.id, STORE),
                    (key, old) -> new CaseEntry(
                            order.id,
                            null,
                            CaseKind.STRAY_SHIPMENT,
                            strayed + (old == null ? 0 : old.units()),
                            null,
                            old == null ? Instant.ofEpochMilli(now) : old.openedAt(),
                            null,
                            null,
                            null,
                            null));
        }
        finishIfEmpty(order);
        return new Shipment(order.state, all, strayed > 0);
    }

    /** Returns how many of the units the order did not have. */
    private int takeOffShelf(Purchase order, String sku, int count, Ship command) {
        for (int left = count; left > 0; left--) {
            Lot lot = order.lots(sku).stream()
                    .filter(each -> each.open > 0)
                    .min(Comparator.<Lot, Boolean>comparing(
                                    each -> !each.location.equals(or(command.location(), each.location)))
                            .thenComparing(each -> each.backed() == 0))
                    .orElse(null);
            if (lot == null) {
                return left;
            }
            lot.dropUnbacked(lot.backed() == 0 ? 1 : 0);
            lot.open--;
            lot.shipped++;
            move(bin(sku, or(command.location(), lot.location)), -1, command.occurredAt());
            if (order.isLive()) {
                lot.sold++;
                sales.add(lot);
            }
        }
        return 0;
    }
}
