package io.holdfast.engine.model;

import io.holdfast.protocol.message.Allocation;
import io.holdfast.protocol.message.LineStatus;
import io.holdfast.protocol.message.Order;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.Shortage;
import io.holdfast.protocol.message.Stock;
import io.holdfast.protocol.message.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@link NaiveShop} knows, and the figures that it counts from that. */
abstract class NaiveBooks {
    static final String MAIN = "main";
    static final String STORE = "";
    final Map<String, Long> onHand = new HashMap<>();
    final Map<String, Purchase> orders = new HashMap<>();
    final Map<String, Boolean> haltsShipping = new HashMap<>();

    static final class Unit {
        long place;
    }

    static final class Line {
        final String sku;
        final Long price;
        final List<Unit> open = new ArrayList<>();
        int shipped;

        Line(String sku, Long price) {
            this.sku = sku;
            this.price = price;
        }
    }

    static final class Purchase {
        Reserve request;
        OrderState state;
        List<Line> lines = new ArrayList<>();
        long deadline;
        long finishedAt;
        boolean paid;
        boolean deposit;
        boolean cancelled;
        boolean unitsCancelled;
        boolean paymentRefused;
        boolean caseOpen;

        boolean isLive() {
            return state == OrderState.HELD || state == OrderState.CONFIRMED;
        }

        List<Unit> units(String sku) {
            return lines.stream()
                    .filter(line -> line.sku.equals(sku))
                    .flatMap(line -> line.open.stream())
                    .toList();
        }

        int open() {
            return lines.stream().mapToInt(line -> line.open.size()).sum();
        }

        int shipped() {
            return lines.stream().mapToInt(line -> line.shipped).sum();
        }
    }

    static final class Refuse extends RuntimeException {
        private static final long serialVersionUID = 1;
        final Result result;
        final transient List<Shortage> shortages;

        Refuse(Result result, List<Shortage> shortages) {
            super(null, null, false, false);
            this.result = result;
            this.shortages = shortages;
        }
    }

    Set<Unit> unbacked(String sku) {
        return Stream.of(true, false)
                .flatMap(paid -> orders.values().stream()
                        .filter(order -> order.isLive() && (order.paid || order.deposit) == paid)
                        .flatMap(order -> order.units(sku).stream())
                        .sorted(Comparator.comparingLong(unit -> unit.place)))
                .skip(onHand.get(sku))
                .collect(Collectors.toSet());
    }

    int unbacked(String sku, List<Unit> among) {
        return (int) among.stream().filter(unbacked(sku)::contains).count();
    }

    int unbacked(Purchase order) {
        return order.lines.stream()
                .mapToInt(line -> unbacked(line.sku, line.open))
                .sum();
    }

    Stock stock(String sku) {
        ToLongFunction<OrderState> units = state -> orders.values().stream()
                .filter(order -> order.state == state)
                .mapToLong(order -> order.units(sku).size())
                .sum();
        long held = units.applyAsLong(OrderState.HELD);
        long committed = units.applyAsLong(OrderState.CONFIRMED);
        boolean halted = haltsShipping.containsKey(sku) || haltsShipping.containsKey(STORE);
        long available = halted ? 0 : Math.max(onHand.get(sku) - held - committed, 0);
        return new Stock(
                sku, null, onHand.get(sku), held, committed, unbacked(sku).size(), 0, 0, 0, 0, available, halted);
    }

    Order describe(String id) {
        Purchase order = order(id);
        int held = order.state == OrderState.HELD ? 1 : 0;
        int committed = order.state == OrderState.CONFIRMED ? 1 : 0;
        boolean shippable = committed == 1
                && unbacked(order) == 0
                && order.lines.stream().noneMatch(line -> !line.open.isEmpty() && isShippingHalted(line.sku));
        List<LineStatus> lines = order.lines.stream()
                .map(line -> new LineStatus(
                        line.sku,
                        MAIN,
                        held * line.open.size(),
                        committed * line.open.size(),
                        line.shipped,
                        unbacked(line.sku, line.open),
                        line.price))
                .toList();
        Reservation summary = reservation(order);
        return new Order(
                id,
                order.state,
                summary.risk(),
                summary.deadline(),
                order.deposit,
                shippable,
                order.caseOpen,
                held * order.open(),
                committed * order.open(),
                order.shipped(),
                unbacked(order),
                lines);
    }

    Reservation reservation(Purchase order) {
        List<Allocation> lines = new ArrayList<>();
        order.lines.forEach(
                line -> lines.add(new Allocation(lines.size(), line.sku, MAIN, line.open.size() + line.shipped)));
        Instant deadline = order.state == OrderState.HELD ? Instant.ofEpochMilli(order.deadline) : null;
        return new Reservation(order.state, deadline, unbacked(order) > 0 ? Risk.HIGH : Risk.NONE, lines);
    }

    boolean isShippingHalted(String sku) {
        return haltsShipping.getOrDefault(sku, false) || haltsShipping.getOrDefault(STORE, false);
    }

    Map<String, Integer> bySku(List<Units> lines) {
        return lines.stream().collect(Collectors.toMap(line -> known(line.sku()), Units::quantity, Integer::sum));
    }

    Purchase order(String id) {
        require(orders.containsKey(id), Result.UNKNOWN_ORDER);
        return orders.get(id);
    }

    String known(String sku) {
        require(onHand.containsKey(sku), Result.UNKNOWN_SKU);
        return sku;
    }

    void requireKnown(List<OrderLine> lines) {
        lines.forEach(line -> known(line.sku()));
        lines.forEach(line -> requireMain(line.location()));
        lines.forEach(line -> require(line.campaign() == null, Result.UNKNOWN_CAMPAIGN));
    }

    static void requireMain(String location) {
        require(location == null || location.equals(MAIN), Result.UNKNOWN_LOCATION);
    }

    static void requireState(Purchase order, boolean allowed) {
        require(
                allowed,
                order.state == OrderState.HELD
                        ? Result.NOT_PAID
                        : order.state == null ? Result.OK : Result.valueOf(order.state.name()));
    }

    static void require(boolean condition, Result otherwise) {
        if (!condition) {
            throw new Refuse(otherwise, List.of());
        }
    }
}
