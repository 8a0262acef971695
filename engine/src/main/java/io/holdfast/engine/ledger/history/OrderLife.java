package io.holdfast.engine.ledger.history;

import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.event.OrderExtendedView;
import io.holdfast.engine.event.OrderPromotedView;
import io.holdfast.engine.event.OrderReroutedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.RefundDueView;
import io.holdfast.engine.event.ReroutedPieceView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.UnitsCancelledView;
import io.holdfast.engine.event.UnitsMovedView;
import io.holdfast.engine.event.UnitsReturnedView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.engine.ledger.index.Blocks;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.rules.decision.OldOrder;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** One order, from its events alone. It follows the pieces as the state does, but nothing of the stock behind them. */
public final class OrderLife {
    private final boolean reserved;
    private final Tally returned = new Tally();
    private final Tally refunded = new Tally();
    private List<Part> parts = new ArrayList<>();
    private OrderState state = OrderState.CANCELLED;
    private Text region = Text.ABSENT;
    private long buyer;
    private boolean vip;
    private boolean split = true;
    private boolean deposit;

    private static final class Part {
        final int line;
        final int sku;
        final int campaign;
        final long price;
        int location;
        int open;
        int shipped;

        Part(int line, int sku, int location, int campaign, long price, int open) {
            this.line = line;
            this.sku = sku;
            this.location = location;
            this.campaign = campaign;
            this.price = price;
            this.open = open;
        }

        Part like(int elsewhere, int units) {
            return new Part(line, sku, elsewhere, campaign, price, units);
        }
    }

    private OrderLife(boolean reserved) {
        this.reserved = reserved;
    }

    /**
     * The order with an id that is no longer in memory, from the events up to {@code last}. An id can be used again once
     * it is forgotten, also by a late retry or cancel, so an order that shipped outranks a later one that did not.
     */
    public static Optional<OldOrder> find(LedgerIndex index, Text id, long last) throws IOException {
        Deque<OrderLife> lives = new ArrayDeque<>();
        try (Blocks blocks = new Blocks(index)) {
            for (long block : index.blocksOf(id, last)) {
                blocks.read(block, last, events -> {
                    EventView event = events.view();
                    if (concerns(event, id)) {
                        follow(lives, event);
                    }
                });
            }
        }
        return best(lives).map(OrderLife::toOldOrder);
    }

    static boolean concerns(EventView event, Text id) {
        Text named = event.order();
        return Arrays.equals(
                named.bytes(),
                named.offset(),
                named.offset() + named.length(),
                id.bytes(),
                id.offset(),
                id.offset() + id.length());
    }

    /** Events of an order that was placed before the journal begins belong to no life. */
    private static void follow(Deque<OrderLife> lives, EventView event) {
        if (event instanceof OrderReservedView || (event instanceof OrderCancelledView cancel && cancel.unknown())) {
            Optional<OrderLife> best = best(lives);
            lives.clear();
            best.ifPresent(lives::add);
            lives.add(new OrderLife(event instanceof OrderReservedView));
        }
        if (event instanceof UnitsReturnedView back) {
            best(lives).ifPresent(life -> life.returned.add(back.sku(), back.quantity()));
        } else if (event instanceof RefundDueView refund) {
            best(lives).ifPresent(life -> life.refund(refund.sku(), refund.quantity()));
        } else if (!lives.isEmpty()) {
            lives.getLast().apply(event);
        }
    }

    private static Optional<OrderLife> best(Deque<OrderLife> lives) {
        return lives.stream().reduce((earlier, later) -> later.rank() >= earlier.rank() ? later : earlier);
    }

    private int rank() {
        return hasShipped() ? 2 : reserved ? 1 : 0;
    }

    private void apply(EventView event) {
        if (event instanceof OrderReservedView placed) {
            reserve(placed);
        } else if (event instanceof OrderAmendedView amended) {
            keepRegion(amended.region());
            parts = new ArrayList<>(amended.pieces()
                    .map(piece -> new Part(
                            piece.line(),
                            piece.sku(),
                            piece.location(),
                            piece.campaign(),
                            piece.price(),
                            piece.quantity())));
        } else if (event instanceof OrderReroutedView rerouted) {
            parts = new ArrayList<>(rerouted.pieces().map(this::reroute));
        } else if (event instanceof UnitsMovedView moved) {
            move(moved);
        } else if (event instanceof OrderExtendedView extended) {
            deposit |= extended.deposit();
        } else if (event instanceof OrderPromotedView) {
            state = OrderState.HELD;
        } else if (event instanceof OrderConfirmedView confirmed) {
            state = confirmed.reclaimed() || state == OrderState.HELD ? OrderState.CONFIRMED : state;
            finishIfEmpty();
        } else if (event instanceof OrderExpiredView) {
            state = OrderState.EXPIRED;
        } else if (event instanceof OrderCancelledView) {
            state = isLive() && hasShipped() ? OrderState.SHIPPED : OrderState.CANCELLED;
        } else if (event instanceof UnitsCancelledView cancelled) {
            for (int i = 0; i < cancelled.pieces().size(); i++) {
                parts.get(cancelled.pieces().get(i).piece()).open -=
                        cancelled.pieces().get(i).quantity();
            }
            finishIfEmpty();
        } else if (event instanceof UnitsShippedView shipped) {
            ship(shipped);
        }
    }

    private void reserve(OrderReservedView event) {
        state = event.waiting() ? OrderState.WAITLISTED : OrderState.HELD;
        buyer = event.buyer();
        vip = event.vip();
        split = event.split();
        keepRegion(event.region());
        parts.addAll(event.pieces()
                .map(piece -> new Part(
                        piece.line(),
                        piece.sku(),
                        piece.location(),
                        piece.campaign(),
                        piece.price(),
                        piece.quantity())));
    }

    private void keepRegion(Text name) {
        region = name.isEmpty() ? region : Text.of(name.toString());
    }

    private Part reroute(ReroutedPieceView piece) {
        Part part = parts.get(piece.piece()).like(piece.location(), piece.quantity());
        part.shipped = piece.shipped();
        return part;
    }

    private void move(UnitsMovedView event) {
        Part part = parts.get(event.piece());
        if (!event.hasInto() && event.quantity() == part.open && part.shipped == 0) {
            part.location = event.to();
            return;
        }
        part.open -= event.quantity();
        if (event.hasInto()) {
            parts.get(event.into()).open += event.quantity();
        } else {
            parts.add(event.piece() + 1, part.like(event.to(), event.quantity()));
        }
    }

    private void ship(UnitsShippedView event) {
        for (int i = 0; i < event.pieces().size(); i++) {
            ShippedPieceView units = event.pieces().get(i);
            if (units.piece() == parts.size()) {
                int line = parts.isEmpty() ? 0 : parts.get(parts.size() - 1).line + 1;
                parts.add(new Part(line, units.sku(), units.location(), 0, Absent.LONG, units.quantity()));
            }
            parts.get(units.piece()).open -= units.quantity();
            parts.get(units.piece()).shipped += units.quantity();
        }
        finishIfEmpty();
    }

    /** Units may be refunded whose return named no order, and they then count as returned. */
    private void refund(int sku, int units) {
        refunded.add(sku, units);
        returned.set(sku, Math.max(returned.get(sku), refunded.get(sku)));
    }

    private void finishIfEmpty() {
        if (isLive() && parts.stream().allMatch(part -> part.open <= 0)) {
            state = hasShipped() ? OrderState.SHIPPED : OrderState.CANCELLED;
        }
    }

    private boolean isLive() {
        return state == OrderState.HELD || state == OrderState.CONFIRMED;
    }

    private boolean hasShipped() {
        return parts.stream().anyMatch(part -> part.shipped > 0);
    }

    private OldOrder toOldOrder() {
        List<OldOrder.Piece> pieces = parts.stream()
                .map(part ->
                        new OldOrder.Piece(part.line, part.sku, part.location, part.campaign, part.price, part.shipped))
                .toList();
        return new OldOrder(state, deposit, buyer, vip, split, region, pieces, returned, refunded);
    }
}
