package io.holdfast.engine.state;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.ActorChangedView;
import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.CaseOpenedView;
import io.holdfast.engine.event.DemandRefusedView;
import io.holdfast.engine.event.EventHandler;
import io.holdfast.engine.event.HaltChangedView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.KeyUsedView;
import io.holdfast.engine.event.KeysForgottenView;
import io.holdfast.engine.event.LocationDeclaredView;
import io.holdfast.engine.event.MemoryGrantedView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.event.OrderExtendedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.OrdersForgottenView;
import io.holdfast.engine.event.PaymentRefusedView;
import io.holdfast.engine.event.PieceUnitsView;
import io.holdfast.engine.event.SettingsChangedView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.SkuDeclaredView;
import io.holdfast.engine.event.StockReceivedView;
import io.holdfast.engine.event.StoreCreatedView;
import io.holdfast.engine.event.TokenGrantedView;
import io.holdfast.engine.event.TokenRevokedView;
import io.holdfast.engine.event.UnitsCancelledView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;

/** The only way that state changes, live and in recovery. It decides nothing, so it cannot refuse. */
public final class EventApplier implements EventHandler {
    private final State state;
    private final Root root;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final OrderBook book;
    private final PieceList list;
    private long nowMs;

    public EventApplier(State state) {
        this.state = state;
        root = state.root();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        book = new OrderBook(state);
        list = new PieceList(state);
    }

    /** Sets the time of the events to come. */
    public void time(long timeMs) {
        nowMs = timeMs;
    }

    @Override
    public void storeCreated(StoreCreatedView event) {
        root.seed(Root.ROW, event.seed());
        state.useSeed();
    }

    @Override
    public void memoryGranted(MemoryGrantedView event) {
        root.memoryBytes(Root.ROW, event.memoryBytes());
    }

    @Override
    public void settingsChanged(SettingsChangedView event) {
        root.holdSeconds(Root.ROW, event.holdSeconds());
        root.orderRetentionSeconds(Root.ROW, event.orderRetentionSeconds());
        root.keyRetentionSeconds(Root.ROW, event.keyRetentionSeconds());
        root.capacityBytes(Root.ROW, event.capacityBytes());
    }

    @Override
    public void actorChanged(ActorChangedView event) {
        // For readers of the ledger alone.
    }

    @Override
    public void demandRefused(DemandRefusedView event) {
        // For readers of the ledger alone.
    }

    @Override
    public void keyUsed(KeyUsedView event) {
        Keys keys = state.keys();
        int key = keys.add(event.key(), event.fingerprint(), event.reply(), nowMs);
        if (event.order().isEmpty()) {
            keys.addLoose(key);
        } else {
            int order = order(event.order());
            keys.follow(key, orders.lastKey(order));
            orders.lastKey(order, key);
        }
    }

    @Override
    public void keysForgotten(KeysForgottenView event) {
        for (int i = 0; i < event.count(); i++) {
            state.keys().forgetFirstLoose();
        }
    }

    @Override
    public void ordersForgotten(OrdersForgottenView event) {
        for (int i = 0; i < event.count(); i++) {
            book.forget(orders.firstFinished());
        }
    }

    @Override
    public void tokenGranted(TokenGrantedView event) {
        state.tokens().grant(event.sha256(), event.name(), event.role(), nowMs);
    }

    @Override
    public void tokenRevoked(TokenRevokedView event) {
        state.tokens().revoke(event.name());
    }

    @Override
    public void locationDeclared(LocationDeclaredView event) {
        checkNumber(state.locations().newRow(event.name()), event.location());
    }

    @Override
    public void skuDeclared(SkuDeclaredView event) {
        checkNumber(state.skus().newRow(event.name()), event.sku());
        stocks.findOrAdd(event.sku(), Locations.MAIN);
    }

    @Override
    public void stockReceived(StockReceivedView event) {
        int stock = stocks.findOrAdd(event.sku(), event.location());
        stocks.onHand(stock, stocks.onHand(stock) + event.quantity());
    }

    @Override
    public void haltChanged(HaltChangedView event) {
        if (event.sku() == NONE) {
            root.sellingHalted(Root.ROW, event.selling());
            root.shippingHalted(Root.ROW, event.shipping());
        } else {
            state.skus().sellingHalted(event.sku(), event.selling());
            state.skus().shippingHalted(event.sku(), event.shipping());
        }
    }

    @Override
    public void orderReserved(OrderReservedView event) {
        int order = book.openHeld(event.order(), event.deadline());
        orders.fingerprint(order, event.fingerprint());
        orders.buyer(order, event.buyer());
        if (event.vip()) {
            orders.mark(order, OrderMark.VIP);
        }
        if (!event.split()) {
            orders.mark(order, OrderMark.NEVER_SPLIT);
        }
        int piece = NONE;
        for (int i = 0; i < event.pieces().size(); i++) {
            HeldPieceView held = event.pieces().get(i);
            piece = book.addPiece(
                    order, piece, stocks.findOrAdd(held.sku(), held.location()), held.line(), held.price());
            book.hold(order, piece, held.quantity(), NONE);
        }
    }

    @Override
    public void orderAmended(OrderAmendedView event) {
        int order = order(event.order());
        list.load(order);
        int piece = NONE;
        for (int i = 0; i < event.pieces().size(); i++) {
            AmendedPieceView held = event.pieces().get(i);
            piece = book.addPiece(
                    order, piece, stocks.findOrAdd(held.sku(), held.location()), held.line(), held.price());
            book.hold(order, piece, held.quantity(), held.hasKeptFrom() ? list.get(held.keptFrom()) : NONE);
        }
        for (int old = 0; old < list.size(); old++) {
            book.dropPiece(order, list.get(old));
        }
    }

    @Override
    public void orderExtended(OrderExtendedView event) {
        int order = order(event.order());
        state.deadlines().remove(order);
        state.deadlines().add(order, event.deadline());
        if (event.deposit()) {
            book.markDeposit(order);
        }
    }

    @Override
    public void orderConfirmed(OrderConfirmedView event) {
        int order = order(event.order());
        orders.mark(order, OrderMark.PAID);
        if (event.reclaimed()) {
            book.revive(order);
            book.finishIfEmpty(order, nowMs);
        } else if (orders.state(order) == OrderState.HELD) {
            book.commit(order);
        }
    }

    @Override
    public void orderExpired(OrderExpiredView event) {
        book.finish(order(event.order()), OrderState.EXPIRED, nowMs);
    }

    @Override
    public void paymentRefused(PaymentRefusedView event) {
        orders.mark(order(event.order()), OrderMark.PAYMENT_REFUSED);
    }

    @Override
    public void orderCancelled(OrderCancelledView event) {
        int order = orders.find(event.order());
        if (order == NONE) {
            book.openCancelled(event.order(), nowMs);
            return;
        }
        orders.mark(order, OrderMark.CANCELLED);
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            book.reduce(order, piece, pieces.open(piece));
        }
        if (orders.isLive(order)) {
            book.finishIfEmpty(order, nowMs);
        } else {
            book.finish(order, OrderState.CANCELLED, nowMs);
        }
    }

    @Override
    public void unitsCancelled(UnitsCancelledView event) {
        int order = order(event.order());
        orders.mark(order, OrderMark.UNITS_CANCELLED);
        list.load(order);
        for (int i = 0; i < event.pieces().size(); i++) {
            PieceUnitsView units = event.pieces().get(i);
            book.reduce(order, list.get(units.piece()), units.quantity());
        }
        book.finishIfEmpty(order, nowMs);
    }

    @Override
    public void unitsShipped(UnitsShippedView event) {
        int order = order(event.order());
        list.load(order);
        for (int i = 0; i < event.pieces().size(); i++) {
            ShippedPieceView units = event.pieces().get(i);
            int stock = stocks.findOrAdd(units.sku(), units.location());
            if (units.piece() == list.size()) {
                int last = list.size() == 0 ? NONE : list.get(list.size() - 1);
                int stray = book.addPiece(order, last, stock, last == NONE ? 0 : pieces.line(last) + 1, Absent.LONG);
                list.add(stray);
                if (orders.isLive(order)) {
                    book.hold(order, stray, 0, NONE);
                }
            } else {
                book.reduce(order, list.get(units.piece()), units.quantity());
            }
            int piece = list.get(units.piece());
            pieces.shipped(piece, pieces.shipped(piece) + units.quantity());
            stocks.onHand(stock, stocks.onHand(stock) - units.fromShelf());
        }
        book.finishIfEmpty(order, nowMs);
    }

    @Override
    public void caseOpened(CaseOpenedView event) {
        orders.mark(order(event.order()), OrderMark.CASE_OPEN);
    }

    // These two can fail only through a bug, which must stop the engine before it spoils the books.

    private int order(Text id) {
        int order = orders.find(id);
        if (order == NONE) {
            throw new IllegalStateException("an event names an order that does not exist");
        }
        return order;
    }

    private static void checkNumber(int row, int declared) {
        if (row != declared) {
            throw new IllegalStateException("an event declares number " + declared + " where " + row + " is next");
        }
    }
}
