package io.holdfast.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.AlertPage;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Approve;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.CasePage;
import io.holdfast.protocol.message.CloseCase;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Count;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.Extension;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.LimitPage;
import io.holdfast.protocol.message.LineStatus;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.ListPending;
import io.holdfast.protocol.message.LossPage;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.MoveOrder;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.PendingOrder;
import io.holdfast.protocol.message.PendingPage;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.SettleParcel;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Stock;
import io.holdfast.protocol.message.Stocktake;
import io.holdfast.protocol.message.Write;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules as plainly as they can be put, sharing nothing with the engine but its API. Every figure is counted afresh,
 * and after each command everything is looked at again. Refusals carry no message. It expects {@link CommandStream#opening}.
 */
public final class NaiveShop extends NaiveStopLoss {
    private static final Pattern ORDER = Pattern.compile("\\border=([^,]*)");

    private record UsedKey(Command<?> command, Object value, String order, long at) {}

    private final Map<String, UsedKey> keys = new HashMap<>();
    private final Set<String> corners = new TreeSet<>();
    private int orderRetentionSeconds = 86_400;
    private int keyRetentionSeconds = 7_776_000;

    /** A reply as this model would give it: with no message, and with lists that have no set order sorted. */
    public static Reply<?> comparable(Reply<?> reply) {
        if (reply instanceof Reply.Refused<?> refused) {
            return new Reply.Refused<>(refused.result(), "", refused.shortages());
        }
        Object value = reply.value();
        if (value instanceof AlertPage page) {
            value = sorted(page.alerts().stream()
                    .map(alert -> List.of(
                            alert.kind(),
                            alert.raisedAt(),
                            or(alert.sku(), ""),
                            or(alert.subject(), ""),
                            alert.units())));
        } else if (value instanceof PendingPage page) {
            value = sorted(page.orders().stream());
        } else if (value instanceof CasePage page) {
            value = sorted(page.cases().stream().map(entry -> entry.toString().replaceFirst("(?s), messageZh=.*", "")));
        } else if (value instanceof LossPage page) {
            value = sorted(page.losses().stream());
        } else if (value instanceof LimitPage page) {
            value = sorted(page.limits().stream());
        } else if (value instanceof io.holdfast.protocol.message.Settings) {
            value = new Done();
        }
        return new Reply.Accepted<>(reply.result(), reply.duplicate(), value);
    }

    private static List<String> sorted(Stream<?> entries) {
        return entries.map(Object::toString).sorted().toList();
    }

    /** The results and the turns of events that it has met. */
    public Set<String> corners() {
        alerts.forEach(alert -> corners.add(alert.kind().name()));
        return corners;
    }

    /** Each SKU's watermark and unsold quota. */
    public Map<String, List<Long>> totals() {
        return products.keySet().stream()
                .collect(Collectors.toMap(sku -> sku, sku -> List.of(watermark(sku), setAside(sku))));
    }

    @Override
    void reached(String corner) {
        corners.add(corner);
    }

    /** Sets the time, and does what has fallen due. */
    public void tick(long nowMs) {
        boolean moved = now != nowMs;
        now = nowMs;
        places.get(MAIN).declaredAt = places.get(MAIN).declaredAt == 0 ? now : places.get(MAIN).declaredAt;
        if (moved) {
            orders.values().stream()
                    .filter(order -> order.hasDeadline() && order.deadline <= now)
                    .forEach(order -> finish(order, OrderState.EXPIRED));
            fireTimers();
            alertOnStaleness();
            settle();
        }
        forgetMovements(keyRetentionSeconds);
        orders.values()
                .removeIf(order ->
                        !order.isLive() && !order.hasDeadline() && isPast(order.finishedAt, orderRetentionSeconds));
        keys.values()
                .removeIf(key ->
                        key.order() == null ? isPast(key.at(), keyRetentionSeconds) : !orders.containsKey(key.order()));
    }

    public Reply<?> call(Command<?> command) {
        Reply<?> reply;
        try {
            Object value = command instanceof Write<?> write ? write(write) : read(command);
            boolean waits = command instanceof Reserve && ((Reservation) value).state() == OrderState.WAITLISTED;
            boolean opens = command instanceof Count count && ((Stocktake) value).onHand() != count.quantity();
            reply = new Reply.Accepted<>(
                    waits ? Result.WAITLISTED : opens ? Result.VARIANCE_OPEN : Result.OK,
                    command instanceof Write<?> && duplicate,
                    value);
        } catch (Refuse refusal) {
            reply = new Reply.Refused<>(refusal.result, "", refusal.shortages);
        }
        reached(command.getClass().getSimpleName() + " " + (reply.duplicate() ? "duplicate" : reply.result()));
        return comparable(reply);
    }

    private Object write(Write<?> command) {
        duplicate = false;
        Instant occurredAt = command instanceof Ship ship
                ? ship.occurredAt()
                : command instanceof Receive in ? in.occurredAt() : null;
        require(occurredAt == null || occurredAt.toEpochMilli() <= now + 60_000, Result.INVALID);
        UsedKey used = keys.get(command.key());
        require(used == null || used.command().equals(command), Result.CONFLICT);
        if (used != null && !(command instanceof Reserve)) {
            duplicate = true;
            return used.value();
        }
        Map<String, Long> before = products.keySet().stream().collect(Collectors.toMap(sku -> sku, this::watermark));
        Object value = decide(command);
        if (command.key() != null && !duplicate) {
            keys.put(command.key(), new UsedKey(command, value, orderOf(command), now));
        }
        boolean isLoss = products.keySet().stream().anyMatch(sku -> sum(sku, this::missing) > 0);
        before.forEach((sku, watermark) -> noteLoss(products.get(sku), watermark, command instanceof Report));
        alertOnStaleness();
        settle();
        boolean isSelling = !(isLoss || (command instanceof Reserve reserve && is(reserve.force())));
        before.forEach((sku, watermark) -> checkBounds(products.get(sku), isSelling ? watermark : NO_BOUND));
        return value;
    }

    private void checkBounds(Product product, long watermarkBefore) {
        assertThat(watermark(product.sku))
                .as("the watermark")
                .isLessThanOrEqualTo(Math.max(product.ownLimit(), watermarkBefore));
        assertThat(sum(product.sku, this::missing))
                .as("backed units beyond the shelf")
                .isZero();
        campaigns
                .values()
                .forEach(sale -> assertThat(available(sale, product.sku))
                        .as("quota less held and sold")
                        .isNotNegative());
    }

    private Object decide(Command<?> any) {
        if (any instanceof Reserve command) {
            return reserve(command);
        } else if (any instanceof Confirm command) {
            return confirm(order(command.order()), or(command.reclaim(), true));
        } else if (any instanceof Cancel command) {
            return command.lines() == null ? cancel(command.order()) : cancel(order(command.order()), command.lines());
        } else if (any instanceof Amend command) {
            return amend(order(command.order()), command);
        } else if (any instanceof MoveOrder command) {
            return move(order(command.order()), command);
        } else if (any instanceof Extend command) {
            Purchase order = order(command.order());
            requireState(order, order.state == OrderState.HELD);
            order.deadline = Math.max(order.deadline, now + 1000L * command.holdSeconds());
            order.deposit |= is(command.deposit());
            return new Extension(Instant.ofEpochMilli(order.deadline));
        } else if (any instanceof Ship command) {
            return ship(order(command.order()), command);
        } else if (any instanceof Approve command) {
            Purchase order = order(command.order());
            requireState(order, order.isLive());
            duplicate = order.approved;
            order.approved = true;
        } else if (any instanceof Halt command) {
            haltsShipping.merge(
                    command.sku() == null ? STORE : known(command.sku()), is(command.shipping()), Boolean::logicalOr);
        } else if (any instanceof Resume command) {
            haltsShipping.remove(command.sku() == null ? STORE : known(command.sku()));
        } else if (any instanceof SetSettings command) {
            holdSeconds = or(command.holdSeconds(), holdSeconds);
            orderRetentionSeconds = or(command.orderRetentionSeconds(), orderRetentionSeconds);
            keyRetentionSeconds = or(command.keyRetentionSeconds(), keyRetentionSeconds);
            platformLimit = or(command.platformLimit(), platformLimit);
        } else {
            return Stream.<Function<Command<?>, Object>>of(
                            this::decideOnOverdraft,
                            this::decideOnCampaigns,
                            this::decideOnWarehouses,
                            this::decideOnReturns,
                            this::decideOnLosses)
                    .map(section -> section.apply(any))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
        }
        return new Done();
    }

    private Object read(Command<?> any) {
        if (any instanceof GetStock command) {
            return stock(known(command.sku()), command.location() == null ? null : place(command.location()));
        } else if (any instanceof GetOrder command) {
            return describe(command.order());
        } else if (any instanceof ListAlerts) {
            return new AlertPage(null, alerts);
        } else if (any instanceof ListPending) {
            return new PendingPage(
                    null,
                    orders.values().stream()
                            .filter(order -> order.risk() == Risk.HIGH && !order.approved)
                            .map(order -> new PendingOrder(order.id, order.state, order.total(lot -> lot.unbacked)))
                            .toList());
        }
        return decide(any);
    }

    private Stock stock(String sku, String location) {
        boolean overdraws = products.get(sku).mode == Mode.SOFT
                && sum(sku, bin -> isOpen(bin) && (bin.stockedAt != 0 || bin.place.name.equals(MAIN)) ? 1 : 0) > 0;
        long room = unclaimed(sku) + (overdraws ? headroom(sku, 0, 0) : 0);
        long available = limitsOn(sku, null).stream()
                .filter(cap -> !is(cap.terms.perBuyer()))
                .mapToLong(cap -> Math.max(cap.units - used(cap, null), 0))
                .reduce(room, Math::min);
        ToLongFunction<ToLongFunction<Bin>> of =
                figure -> location == null ? sum(sku, figure) : figure.applyAsLong(bin(sku, location));
        long held = of.applyAsLong(bin -> total(bin, lot -> lot.order.state == OrderState.HELD ? lot.open : 0));
        return new Stock(
                sku,
                location,
                of.applyAsLong(bin -> bin.onHand),
                held,
                of.applyAsLong(bin -> total(bin, lot -> lot.open)) - held,
                of.applyAsLong(bin -> total(bin, lot -> lot.unbacked)),
                of.applyAsLong(bin -> bin.inTransit),
                or(location, MAIN).equals(MAIN) ? incoming(sku, true) : 0,
                of.applyAsLong(bin -> bin.inspection),
                of.applyAsLong(bin -> bin.damaged),
                location != null ? free(bin(sku, location)) : isHalted(sku) ? 0 : available,
                isHalted(sku),
                of.applyAsLong(bin -> Math.min(bin.buffer, bin.onHand)),
                of.applyAsLong(bin -> Math.max(-bin.variance, 0)),
                of.applyAsLong(bin -> bin.hasFigure() && bin.staleFrom() <= now ? 1 : 0) > 0);
    }

    private io.holdfast.protocol.message.Order describe(String id) {
        Purchase order = order(id);
        int held = order.state == OrderState.HELD ? 1 : 0;
        int committed = order.state == OrderState.CONFIRMED ? 1 : 0;
        int open = order.total(lot -> lot.open);
        int unbacked = order.total(lot -> lot.unbacked);
        boolean shippable = committed == 1
                && unbacked == 0
                && order.lots.stream().noneMatch(lot -> lot.open > 0 && isShippingHalted(lot.sku));
        List<LineStatus> lines = byLine(order)
                .map(lots -> {
                    OrderLine terms = lots.get(0).terms;
                    int units = lots.stream().mapToInt(lot -> lot.open).sum();
                    return new LineStatus(
                            terms.sku(),
                            lots.get(0).location,
                            held * units,
                            committed * units,
                            lots.stream().mapToInt(lot -> lot.shipped).sum(),
                            lots.stream().mapToInt(lot -> lot.unbacked).sum(),
                            terms.price(),
                            terms.campaign());
                })
                .toList();
        Reservation summary = reservation(order);
        return new io.holdfast.protocol.message.Order(
                id,
                order.state,
                summary.risk(),
                summary.deadline(),
                order.deposit,
                shippable,
                cases.containsKey(List.of(id, STORE))
                        || order.lots.stream().anyMatch(lot -> cases.containsKey(List.of(id, lot.sku))),
                held * open,
                committed * open,
                order.total(lot -> lot.shipped),
                unbacked,
                lines,
                summary.place(),
                summary.outlook(),
                summary.expectedAt(),
                summary.restockPercent(),
                order.risk() == Risk.HIGH && !order.approved);
    }

    private static String orderOf(Command<?> command) {
        Matcher order = ORDER.matcher(command.toString());
        boolean outlivesOrder = Stream.of(Return.class, Inspect.class, CloseCase.class, SettleParcel.class)
                .anyMatch(kind -> kind.isInstance(command));
        return order.find() && !outlivesOrder ? order.group(1) : null;
    }
}
