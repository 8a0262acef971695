package io.holdfast.engine.state;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.BackingLostView;
import io.holdfast.engine.event.ChargedPieceView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.LimitsChargedView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderApprovedView;
import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderEvents;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.event.OrderExtendedView;
import io.holdfast.engine.event.OrderPromotedView;
import io.holdfast.engine.event.OrderReroutedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.OverdrawnPieceView;
import io.holdfast.engine.event.PaymentRefusedView;
import io.holdfast.engine.event.PieceUnitsView;
import io.holdfast.engine.event.ReroutedPieceView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.UnitsBackedView;
import io.holdfast.engine.event.UnitsCancelledView;
import io.holdfast.engine.event.UnitsDroppedView;
import io.holdfast.engine.event.UnitsMovedView;
import io.holdfast.engine.event.UnitsOverdrawnView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Risk;

/** Events in the life of an order. */
final class OrderApplier implements OrderEvents {
    private final State state;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Claims claims;
    private final OrderBook book;
    private final PieceList list;
    private final int[] stockRows = new int[Pieces.MAX_AN_ORDER];
    private final Prefetcher prefetcher = new Prefetcher(Long.SIZE);

    OrderApplier(State state, OrderBook book) {
        this.state = state;
        this.book = book;
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        claims = state.claims();
        list = new PieceList(state);
    }

    @Override
    public void orderReserved(OrderReservedView event) {
        OrderState first = event.waiting() ? OrderState.WAITLISTED : OrderState.HELD;
        int order = book.open(event.order(), first, event.deadline());
        orders.initFingerprint(order, event.fingerprint());
        orders.buyer(order, event.buyer());
        if (event.vip()) {
            orders.mark(order, OrderMark.VIP);
        }
        if (!event.split()) {
            orders.mark(order, OrderMark.NEVER_SPLIT);
        }
        findStocks(event.pieces());
        long margin = Absent.LONG;
        int piece = NONE;
        for (int i = 0; i < event.pieces().size(); i++) {
            HeldPieceView held = event.pieces().get(i);
            margin = Margins.plus(margin, held.margin(), held.quantity());
            int stock = stockRows[i];
            piece = book.addPiece(order, piece, stock, held.line(), held.price());
            pieces.initOpen(piece, held.quantity());
            book.take(piece, held.quantity(), stock, book.setTerms(piece, held.campaign(), held.pinned()), first);
        }
        if (!event.region().isEmpty()) {
            orders.region(order, state.regions().numberOf(event.region()));
            keepMargin(order, margin);
        }
        if (event.waiting()) {
            claims.join(order);
        }
    }

    @Override
    public void unitsDropped(UnitsDroppedView event) {
        release(load(event.order()), event.pieces());
    }

    @Override
    public void orderAmended(OrderAmendedView event) {
        int order = load(event.order());
        if (!event.region().isEmpty()) {
            orders.region(order, state.regions().numberOf(event.region()));
        }
        long margin = Absent.LONG;
        int piece = NONE;
        for (int i = 0; i < event.pieces().size(); i++) {
            AmendedPieceView held = event.pieces().get(i);
            margin = Margins.plus(margin, held.margin(), held.quantity());
            piece = book.addPiece(
                    order, piece, stocks.findOrAdd(held.sku(), held.location()), held.line(), held.price());
            book.setTerms(piece, held.campaign(), held.pinned());
            if (held.hasKeptFrom()) {
                book.carryOver(list.get(held.keptFrom()), piece, held.quantity());
                // Its line or region may now let other locations back it.
                state.unsettled().touchIfWatched(held.sku());
            } else {
                book.take(order, piece, held.quantity());
            }
        }
        keepMargin(order, margin);
        dropOldPieces(order);
    }

    @Override
    public void orderRerouted(OrderReroutedView event) {
        int order = load(event.order());
        boolean waits = orders.state(order) == OrderState.WAITLISTED;
        if (waits) {
            claims.leave(order);
        }
        int piece = NONE;
        for (int i = 0; i < event.pieces().size(); i++) {
            ReroutedPieceView routed = event.pieces().get(i);
            int old = list.get(routed.piece());
            piece = book.addLike(old, piece, stocks.findOrAdd(pieces.sku(old), routed.location()));
            pieces.open(piece, routed.quantity());
            pieces.shipped(piece, routed.shipped());
        }
        dropOldPieces(order);
        if (waits) {
            claims.join(order);
        }
    }

    @Override
    public void unitsMoved(UnitsMovedView event) {
        int order = Declared.row(orders, event.order());
        book.move(
                pieces.at(order, event.piece()),
                event.quantity(),
                stocks.findOrAdd(event.sku(), event.to()),
                event.hasInto() ? pieces.at(order, event.into()) : NONE);
        if (event.unbacked() < event.quantity()) {
            state.unsettled().touchIfWatched(event.sku());
        }
        state.unsettled().review(event.sku());
    }

    @Override
    public void unitsOverdrawn(UnitsOverdrawnView event) {
        int order = load(event.order());
        for (int i = 0; i < event.pieces().size(); i++) {
            OverdrawnPieceView units = event.pieces().get(i);
            claims.overdraw(list.get(units.piece()), units.quantity(), Risk.of(units.risk()));
            state.unsettled().review(units.sku());
            if (orders.has(order, OrderMark.NEVER_SPLIT)) {
                // Settling finds out what else it would need to move whole.
                state.unsettled().touch(units.sku());
            }
        }
        orders.unmark(order, OrderMark.APPROVED);
    }

    @Override
    public void limitsCharged(LimitsChargedView event) {
        load(event.order());
        for (int i = 0; i < event.pieces().size(); i++) {
            ChargedPieceView charged = event.pieces().get(i);
            state.charges().charge(list.get(charged.piece()), charged.limit(), state.nowMs());
        }
    }

    @Override
    public void unitsBacked(UnitsBackedView event) {
        claims.back(pieces.at(Declared.row(orders, event.order()), event.piece()), event.quantity());
    }

    @Override
    public void backingLost(BackingLostView event) {
        claims.lose(pieces.at(Declared.row(orders, event.order()), event.piece()), event.quantity());
    }

    @Override
    public void orderPromoted(OrderPromotedView event) {
        int order = Declared.row(orders, event.order());
        book.promote(order);
        book.moveDeadline(order, event.deadline());
    }

    @Override
    public void orderApproved(OrderApprovedView event) {
        orders.mark(Declared.row(orders, event.order()), OrderMark.APPROVED);
    }

    @Override
    public void orderExtended(OrderExtendedView event) {
        int order = Declared.row(orders, event.order());
        book.moveDeadline(order, event.deadline());
        if (event.deposit()) {
            orders.mark(order, OrderMark.DEPOSIT);
        }
    }

    @Override
    public void orderConfirmed(OrderConfirmedView event) {
        int order = Declared.row(orders, event.order());
        orders.mark(order, OrderMark.PAID);
        state.gauges().pay(order);
        if (event.reclaimed()) {
            book.revive(order);
            book.finishIfEmpty(order);
        } else if (orders.state(order) == OrderState.HELD) {
            book.commit(order);
        }
    }

    @Override
    public void orderExpired(OrderExpiredView event) {
        int order = Declared.row(orders, event.order());
        state.gauges().end(order, event.stopLoss());
        book.finish(order, OrderState.EXPIRED);
    }

    @Override
    public void paymentRefused(PaymentRefusedView event) {
        orders.mark(Declared.row(orders, event.order()), OrderMark.PAYMENT_REFUSED);
    }

    @Override
    public void orderCancelled(OrderCancelledView event) {
        int order = orders.find(event.order());
        if (order == NONE) {
            book.openCancelled(event.order());
            return;
        }
        orders.mark(order, OrderMark.CANCELLED);
        state.gauges().end(order, false);
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            book.release(order, piece, pieces.open(piece));
        }
        if (orders.isLive(order)) {
            book.finishIfEmpty(order);
        } else {
            book.finish(order, OrderState.CANCELLED);
        }
    }

    @Override
    public void unitsCancelled(UnitsCancelledView event) {
        int order = load(event.order());
        orders.mark(order, OrderMark.UNITS_CANCELLED);
        for (int i = 0; event.paid() && i < event.pieces().size(); i++) {
            state.gauges()
                    .unsell(
                            list.get(event.pieces().get(i).piece()),
                            event.pieces().get(i).quantity());
        }
        release(order, event.pieces());
        book.finishIfEmpty(order);
    }

    @Override
    public void unitsShipped(UnitsShippedView event) {
        int order = load(event.order());
        for (int i = 0; i < event.pieces().size(); i++) {
            ShippedPieceView units = event.pieces().get(i);
            int stock = stocks.findOrAdd(units.sku(), units.location());
            // First, so that what a supplier's report excused is measured against the shelf as it ends up.
            state.movements().book(stock, -units.quantity(), units.change(), event.occurredAt());
            boolean asPlanned = false;
            if (units.piece() == list.size()) {
                int last = list.size() == 0 ? NONE : list.get(list.size() - 1);
                list.add(book.addPiece(order, last, stock, last == NONE ? 0 : pieces.line(last) + 1, Absent.LONG));
                book.take(order, list.get(units.piece()), 0);
            } else {
                asPlanned = book.ship(order, list.get(units.piece()), units.quantity())
                        && pieces.stock(list.get(units.piece())) == stock;
            }
            int piece = list.get(units.piece());
            pieces.shipped(piece, pieces.shipped(piece) + units.quantity());
            if (!asPlanned || units.change() != -units.quantity()) {
                state.unsettled().touch(units.sku());
                state.unsettled().touchIfWatched(units.sku());
            } else if (orders.has(order, OrderMark.NEVER_SPLIT) || stocks.countedAt(stock) != 0) {
                state.unsettled().touchIfWatched(units.sku());
            }
        }
        book.finishIfEmpty(order);
    }

    private int load(Text id) {
        int order = Declared.row(orders, id);
        list.load(order);
        return order;
    }

    private void release(int order, Entries<PieceUnitsView> released) {
        for (int i = 0; i < released.size(); i++) {
            book.release(
                    order, list.get(released.get(i).piece()), released.get(i).quantity());
        }
    }

    /** All at once, so that with many locations their cache misses overlap. */
    private void findStocks(Entries<HeldPieceView> held) {
        for (int i = 0; i < held.size(); i++) {
            stockRows[i] = stocks.findOrAdd(held.get(i).sku(), held.get(i).location());
        }
        for (int i = 1; i < held.size(); i++) {
            stocks.prefetch(stockRows[i], prefetcher);
        }
        prefetcher.fetch();
    }

    private void dropOldPieces(int order) {
        for (int old = 0; old < list.size(); old++) {
            book.dropPiece(order, list.get(old));
        }
    }

    /** Without a region there is no transfer cost to weigh it against. */
    private void keepMargin(int order, long margin) {
        state.margins().set(order, orders.region(order) == NONE ? Absent.LONG : margin);
    }
}
