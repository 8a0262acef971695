package io.holdfast.engine.model;

import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Disposal;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.Inspection;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Parcel;
import io.holdfast.protocol.message.Refund;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.SettleParcel;
import io.holdfast.protocol.message.WriteOff;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What happens to units after they have shipped. */
abstract class NaiveReturns extends NaiveShipping {
    /** Null for a command that is not about that. */
    Object decideOnReturns(Command<?> any) {
        if (any instanceof Return command) {
            Purchase order = command.order() == null ? new Purchase() : order(command.order());
            Map<String, Integer> units = bySkuOf(command.lines());
            String location = place(command.location());
            if (command.order() != null) {
                requireShipped(order, units, order.returned);
            }
            units.forEach((sku, count) -> takeBack(order, bin(sku, location), count));
            return new Done();
        } else if (any instanceof Inspect command) {
            return inspect(command.order() == null ? null : order(command.order()), command);
        } else if (any instanceof WriteOff command) {
            Bin bin = bin(known(command.sku()), place(command.location()));
            long units = command.quantity() == null ? bin.damaged : command.quantity();
            require(units > 0 && units <= bin.damaged, Result.TOO_MANY);
            bin.damaged -= units;
            return new Disposal(units);
        }
        return any instanceof SettleParcel command ? settleParcel(order(command.order()), command) : null;
    }

    private Map<String, Integer> bySkuOf(List<Goods> lines) {
        return lines.stream()
                .collect(
                        Collectors.toMap(line -> known(line.sku()), Goods::quantity, Integer::sum, LinkedHashMap::new));
    }

    private static void requireShipped(Purchase order, Map<String, Integer> units, Map<String, Long> before) {
        units.forEach((sku, count) -> require(
                count + before.getOrDefault(sku, 0L) <= order.total(lot -> lot.sku.equals(sku) ? lot.shipped : 0),
                Result.TOO_MANY));
    }

    private static void takeBack(Purchase order, Bin bin, long units) {
        bin.inspection += units;
        order.returned.merge(bin.sku, units, Long::sum);
    }

    /** Of the next units to be refunded. */
    private static Long price(Purchase order, String sku, int units) {
        return worth(order.lots(sku).stream()
                .flatMap(lot -> Collections.nCopies(lot.shipped, lot).stream())
                .skip(order.refunded.getOrDefault(sku, 0L))
                .limit(units)
                .toList());
    }

    /** Of one unit of each, or null. */
    static Long worth(List<Lot> units) {
        return units.stream().anyMatch(lot -> lot.terms.price() == null)
                ? null
                : units.stream().mapToLong(lot -> lot.terms.price()).sum();
    }

    private static void refund(Purchase order, String sku, long units) {
        order.returned.merge(sku, order.refunded.merge(sku, units, Long::sum), Math::max);
    }

    private Inspection inspect(Purchase order, Inspect command) {
        Bin bin = bin(known(command.sku()), place(command.location()));
        int units = command.passed() + command.failed();
        require(units <= bin.inspection, Result.TOO_MANY);
        Long full = null;
        if (order != null) {
            requireShipped(order, Map.of(bin.sku, units), order.refunded);
            full = price(order, bin.sku, units);
            refund(order, bin.sku, units);
        }
        bin.inspection -= units;
        bin.damaged += command.failed();
        move(bin, command.passed(), command.occurredAt());
        Refund refund = or(command.refund(), Refund.FULL);
        return new Inspection(
                bin.onHand,
                bin.inspection,
                bin.damaged,
                refund,
                refund == Refund.NONE ? Long.valueOf(0) : refund == Refund.FULL ? full : null);
    }

    private Parcel settleParcel(Purchase order, SettleParcel command) {
        Map<String, Integer> units = bySkuOf(command.lines());
        String location = place(command.stoppedAt());
        requireShipped(order, units, order.returned);
        if (command.replacement() != null) {
            reship(order, command.replacement(), units);
        }
        List<Long> prices = units.keySet().stream()
                .map(sku -> price(order, sku, units.get(sku)))
                .toList();
        units.forEach((sku, count) -> {
            takeBack(order, bin(sku, location), command.stoppedAt() == null ? 0 : count);
            refund(order, sku, count);
        });
        return new Parcel(
                command.replacement() != null || prices.contains(null)
                        ? null
                        : prices.stream().reduce(0L, Long::sum));
    }

    private void reship(Purchase old, String id, Map<String, Integer> units) {
        require(!orders.containsKey(id), Result.CONFLICT);
        Purchase order = new Purchase();
        order.id = id;
        order.request = Reserve.of("another request", OrderLine.of("mug", 1));
        order.buyer = old.buyer;
        order.vip = old.vip;
        order.split = old.split;
        order.region = old.region;
        units.forEach((sku, count) -> order.lots.add(new Lot(
                order, order.lots.size(), new OrderLine(sku, count, null, null, price(old, sku, 1), null), count)));
        Grant grant = grant(order, Asker.REPLACEMENT);
        if (grant.shortfall() != Result.OK) {
            throw refusal(order.lots, grant);
        }
        order.state = OrderState.CONFIRMED;
        order.paid = true;
        order.lots = take(order.lots, grant, Asker.REPLACEMENT);
        orders.put(id, order);
    }
}
