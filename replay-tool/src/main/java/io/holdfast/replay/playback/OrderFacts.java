package io.holdfast.replay.playback;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.KeyUsedView;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.OrderState;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * An order as a state has it, kept for after that state has moved on.
 *
 * @param deadline of a held or waitlisted order, or {@link Absent#LONG}
 * @param units by SKU number: those that it has or waits for, and those that shipped
 * @param value of those units, or {@link Absent#LONG} if one has no price
 */
public record OrderFacts(
        OrderState state,
        Set<OrderMark> marks,
        boolean reserved,
        long deadline,
        long held,
        long committed,
        long shipped,
        long unbacked,
        Map<Integer, Long> units,
        long value) {
    private static final List<OrderMark> MARKS = List.of(OrderMark.values());

    public static OrderFacts of(State state, int order) {
        Orders orders = state.orders();
        Pieces pieces = state.pieces();
        OrderState now = orders.state(order);
        Set<OrderMark> marks = EnumSet.noneOf(OrderMark.class);
        for (OrderMark mark : MARKS) {
            if (orders.has(order, mark)) {
                marks.add(mark);
            }
        }
        Map<Integer, Long> units = new TreeMap<>();
        long open = 0;
        long shipped = 0;
        long unbacked = 0;
        double value = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            long quantity = (long) pieces.open(piece) + pieces.shipped(piece);
            open += pieces.open(piece);
            shipped += pieces.shipped(piece);
            unbacked += orders.isLive(order) ? state.claims().unbacked(piece) : 0;
            if (quantity > 0) {
                units.merge(pieces.sku(piece), quantity, Long::sum);
                value += pieces.price(piece) == Absent.LONG ? Double.NaN : (double) pieces.price(piece) * quantity;
            }
        }
        return new OrderFacts(
                now,
                marks,
                orders.fingerprint(order) != Orders.NEVER_RESERVED,
                orders.deadline(order),
                now == OrderState.HELD ? open : 0,
                now == OrderState.CONFIRMED ? open : 0,
                shipped,
                unbacked,
                units,
                Double.isNaN(value) ? Absent.LONG : (long) value);
    }

    /** The row of the order that an event has just changed, or no row. */
    public static int changedBy(View event, State state) {
        return event instanceof EventView named && !named.order().isEmpty() && !(event instanceof KeyUsedView)
                ? state.orders().find(named.order())
                : NONE;
    }

    public boolean has(OrderMark mark) {
        return marks.contains(mark);
    }

    public boolean hasEnded() {
        return state == OrderState.CANCELLED || state == OrderState.EXPIRED;
    }
}
