package io.holdfast.engine.model;

import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Cancellation;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.Extension;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Receipt;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Settings;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Shipment;
import io.holdfast.protocol.message.Shortage;
import io.holdfast.protocol.message.Units;
import io.holdfast.protocol.message.Write;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The rules as plainly as they can be put, sharing nothing with the engine but its API. Every unit is an object, and
 * every figure is counted afresh. Refusals carry no message.
 */
public final class NaiveShop extends NaiveBooks {

    private record UsedKey(Command<?> command, Object value, String order, long at) {}

    private final Map<String, UsedKey> keys = new HashMap<>();
    private Settings settings = new Settings(900, 86_400, 7_776_000, 64L << 30);
    private long now;
    private long places;
    private boolean duplicate;

    /** A reply as this model would give it. */
    public static Reply<?> withoutMessage(Reply<?> reply) {
        return reply instanceof Reply.Refused<?> refused
                ? new Reply.Refused<>(refused.result(), "", refused.shortages())
                : reply;
    }

    public Reply<?> call(Command<?> command) {
        duplicate = false;
        try {
            Instant occurredAt = command instanceof Ship ship
                    ? ship.occurredAt()
                    : command instanceof Receive in ? in.occurredAt() : null;
            require(occurredAt == null || occurredAt.toEpochMilli() <= now + 60_000, Result.INVALID);
            String key = command instanceof Write<?> write ? write.key() : null;
            UsedKey used = keys.get(key);
            require(used == null || used.command().equals(command), Result.CONFLICT);
            if (used != null && !(command instanceof Reserve)) {
                return new Reply.Accepted<>(Result.OK, true, used.value());
            }
            Object value = decide(command);
            if (key != null && !duplicate) {
                keys.put(key, new UsedKey(command, value, orderOf(command), now));
            }
            return new Reply.Accepted<>(Result.OK, duplicate, value);
        } catch (Refuse refusal) {
            return new Reply.Refused<>(refusal.result, "", refusal.shortages);
        }
    }

    /** Sets the time, and does what has fallen due. */
    public void tick(long nowMs) {
        now = nowMs;
        orders.values().stream()
                .filter(order -> order.state == OrderState.HELD && order.deadline <= now)
                .forEach(order -> finish(order, OrderState.EXPIRED));
        orders.values()
                .removeIf(order -> !order.isLive() && isPast(order.finishedAt, settings.orderRetentionSeconds()));
        keys.values()
                .removeIf(key -> key.order() == null
                        ? isPast(key.at(), settings.keyRetentionSeconds())
                        : !orders.containsKey(key.order()));
    }

    private boolean isPast(long since, int seconds) {
        return now / 1000 >= Math.ceil(since / 1000.0) + seconds;
    }

    private Object decide(Command<?> any) {
        if (any instanceof Receive command) {
            requireMain(command.location());
            return new Receipt(onHand.merge(command.sku(), (long) command.quantity(), Long::sum));
        } else if (any instanceof Reserve command) {
            return reserve(command);
        } else if (any instanceof Confirm command) {
            return confirm(order(command.order()), !Boolean.FALSE.equals(command.reclaim()));
        } else if (any instanceof Cancel command) {
            return command.lines() == null ? cancel(command.order()) : cancel(order(command.order()), command.lines());
        } else if (any instanceof Amend command) {
            return amend(order(command.order()), command.lines());
        } else if (any instanceof Extend command) {
            Purchase order = order(command.order());
            requireState(order, order.state == OrderState.HELD);
            order.deadline = Math.max(order.deadline, now + 1000L * command.holdSeconds());
            order.deposit |= Boolean.TRUE.equals(command.deposit());
            return new Extension(Instant.ofEpochMilli(order.deadline));
        } else if (any instanceof Ship command) {
            return ship(order(command.order()), command);
        } else if (any instanceof Halt command) {
            haltsShipping.merge(
                    command.sku() == null ? STORE : known(command.sku()),
                    Boolean.TRUE.equals(command.shipping()),
                    Boolean::logicalOr);
            return new Done();
        } else if (any instanceof Resume command) {
            haltsShipping.remove(command.sku() == null ? STORE : known(command.sku()));
            return new Done();
        } else if (any instanceof SetSettings command) {
            settings = new Settings(
                    command.holdSeconds(),
                    command.orderRetentionSeconds(),
                    command.keyRetentionSeconds(),
                    settings.capacityBytes());
            return settings;
        }
        return any instanceof GetStock command ? stock(known(command.sku())) : describe(((GetOrder) any).order());
    }

    private Reservation reserve(Reserve command) {
        Purchase order = orders.get(command.order());
        if (order != null) {
            require(order.request == null || order.request.withKey("").equals(command.withKey("")), Result.CONFLICT);
            requireState(order, order.isLive() || order.state == OrderState.SHIPPED);
            duplicate = true;
            return reservation(order);
        }
        requireKnown(command.lines());
        order = new Purchase();
        List<Integer> granted = grant(command.lines(), order, Boolean.TRUE.equals(command.partial()));
        for (int i = 0; i < granted.size(); i++) {
            order.lines.add(line(command.lines().get(i), granted.get(i), new ArrayDeque<>()));
        }
        order.request = command;
        order.state = OrderState.HELD;
        order.deadline = now + 1000L * Objects.requireNonNullElse(command.holdSeconds(), settings.holdSeconds());
        orders.put(command.order(), order);
        return reservation(order);
    }

    private List<Integer> grant(List<OrderLine> lines, Purchase already, boolean partial) {
        Map<String, Long> left = new HashMap<>();
        List<Integer> granted = new ArrayList<>();
        List<Shortage> shortages = new ArrayList<>();
        for (OrderLine line : lines) {
            long available = left.computeIfAbsent(
                    line.sku(),
                    sku -> stock(sku).available() + already.units(sku).size());
            int units = (int) Math.min(line.quantity(), available);
            if (units < line.quantity()) {
                shortages.add(new Shortage(granted.size(), line.sku(), line.quantity(), units));
            }
            left.put(line.sku(), available - units);
            granted.add(units);
        }
        if (shortages.isEmpty() || (partial && Collections.max(granted) > 0)) {
            return granted;
        }
        require(shortages.stream().noneMatch(shortage -> stock(shortage.sku()).halted()), Result.HALTED);
        throw new Refuse(Result.OUT_OF_STOCK, shortages);
    }

    private Line line(OrderLine wanted, int units, Deque<Unit> kept) {
        Line line = new Line(wanted.sku(), wanted.price());
        while (line.open.size() < units) {
            line.open.add(kept.isEmpty() ? placed(new Unit()) : kept.remove());
        }
        return line;
    }

    private Unit placed(Unit unit) {
        unit.place = places++;
        return unit;
    }

    private Confirmation confirm(Purchase order, boolean reclaim) {
        require(order.state != OrderState.CANCELLED && (order.paid || !order.cancelled), Result.CANCELLED);
        duplicate = order.paid;
        boolean expired = order.state == OrderState.EXPIRED;
        if (expired) {
            order.paymentRefused |= !reclaim
                    || order.lines.stream()
                            .anyMatch(line -> order.units(line.sku).size()
                                    > stock(line.sku).available());
            require(!order.paymentRefused, Result.EXPIRED);
            order.lines.forEach(line -> line.open.forEach(this::placed));
        }
        order.paid = true;
        if (expired || order.state == OrderState.HELD) {
            order.state = OrderState.CONFIRMED;
            finishIfEmpty(order);
        }
        return new Confirmation(order.state, expired);
    }

    private Cancellation cancel(String id) {
        Purchase order = orders.computeIfAbsent(id, unknown -> new Purchase());
        if (order.state == OrderState.CANCELLED || order.cancelled) {
            duplicate = true;
            return new Cancellation(order.state, 0);
        }
        requireState(order, order.state != OrderState.SHIPPED);
        duplicate = order.state == OrderState.EXPIRED;
        int released = order.isLive() ? order.open() : 0;
        order.lines.forEach(line -> line.open.clear());
        order.cancelled = true;
        finish(order, order.isLive() && order.shipped() > 0 ? OrderState.SHIPPED : OrderState.CANCELLED);
        return new Cancellation(order.state, released);
    }

    private Cancellation cancel(Purchase order, List<Units> lines) {
        Map<String, Integer> wanted = bySku(lines);
        requireState(order, order.isLive());
        wanted.forEach((sku, units) -> require(units <= order.units(sku).size(), Result.TOO_MANY));
        wanted.forEach((sku, units) -> release(order, sku, units));
        order.unitsCancelled = true;
        finishIfEmpty(order);
        return new Cancellation(
                order.state, lines.stream().mapToLong(Units::quantity).sum());
    }

    private void release(Purchase order, String sku, int count) {
        List<Unit> units = new ArrayList<>(order.units(sku));
        Collections.reverse(units);
        Set<Unit> unbacked = unbacked(sku);
        units.sort(Comparator.comparing(unit -> !unbacked.contains(unit)));
        order.lines.forEach(line -> line.open.removeAll(units.subList(0, count)));
    }

    private Reservation amend(Purchase order, List<OrderLine> lines) {
        requireKnown(lines);
        requireState(order, order.state == OrderState.HELD);
        require(order.shipped() == 0, Result.SHIPPED);
        grant(lines, order, false);
        Map<String, Deque<Unit>> kept = new HashMap<>();
        for (String sku : onHand.keySet()) {
            int wanted = lines.stream()
                    .filter(line -> line.sku().equals(sku))
                    .mapToInt(OrderLine::quantity)
                    .sum();
            release(order, sku, Math.max(order.units(sku).size() - wanted, 0));
            kept.put(sku, new ArrayDeque<>(order.units(sku)));
        }
        order.lines = lines.stream()
                .map(line -> line(line, line.quantity(), kept.get(line.sku())))
                .collect(Collectors.toCollection(ArrayList::new));
        return reservation(order);
    }

    private Shipment ship(Purchase order, Ship command) {
        List<Units> lines = command.lines() != null
                ? command.lines()
                : order.lines.stream()
                        .filter(line -> !line.open.isEmpty())
                        .map(line -> Units.of(line.sku, line.open.size()))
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
        wanted.forEach((sku, units) ->
                require((fact && released) || units <= order.units(sku).size(), Result.TOO_MANY));
        if (!fact) {
            wanted.keySet().forEach(sku -> require(!isShippingHalted(sku), Result.HALTED));
            wanted.forEach((sku, units) ->
                    require(units <= order.units(sku).size() - unbacked(sku, order.units(sku)), Result.NOT_BACKED));
        }
        Map<String, Integer> strays = new HashMap<>();
        wanted.forEach((sku, units) -> strays.put(sku, takeOffShelf(order, sku, units)));
        boolean needsCase = !confirmed || Collections.max(strays.values()) > 0;
        for (Units line : lines) {
            Line stray = new Line(line.sku(), null);
            stray.shipped = Math.min(line.quantity(), strays.get(line.sku()));
            strays.merge(line.sku(), -stray.shipped, Integer::sum);
            if (stray.shipped > 0) {
                order.lines.add(stray);
            }
        }
        order.caseOpen |= needsCase;
        finishIfEmpty(order);
        return new Shipment(
                order.state, lines.stream().mapToLong(Units::quantity).sum(), needsCase);
    }

    /** Returns how many of the units the order did not have. */
    private int takeOffShelf(Purchase order, String sku, int count) {
        Set<Unit> unbacked = unbacked(sku);
        List<Unit> leaving = order.units(sku).stream()
                .sorted(Comparator.comparing(unbacked::contains))
                .limit(count)
                .toList();
        for (Line line : order.lines) {
            line.shipped += (int) line.open.stream().filter(leaving::contains).count();
            line.open.removeAll(leaving);
        }
        onHand.put(sku, Math.max(onHand.get(sku) - count, 0));
        return count - leaving.size();
    }

    private void finishIfEmpty(Purchase order) {
        if (order.isLive() && order.open() == 0) {
            finish(order, order.shipped() > 0 ? OrderState.SHIPPED : OrderState.CANCELLED);
        }
    }

    private void finish(Purchase order, OrderState state) {
        order.state = state;
        order.finishedAt = now;
    }

    private static String orderOf(Command<?> command) {
        Matcher order = Pattern.compile("\\border=([^,]*)").matcher(command.toString());
        return order.find() ? order.group(1) : null;
    }
}
