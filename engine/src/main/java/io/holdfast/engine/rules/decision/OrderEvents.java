package io.holdfast.engine.rules.decision;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.EventWriters;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import org.jspecify.annotations.Nullable;

/** Emits the events that pay for or release an order's units. Each lists them, so that the ledger needs no state to read it. */
public final class OrderEvents {
    private interface Sink {
        void add(int piece, int sku, int location, int campaign, int quantity, int unbacked);
    }

    private final EventWriters emit;
    private final State state;
    private final Orders orders;
    private final Pieces pieces;
    private final Sink confirmed;
    private final Sink promoted;
    private final Sink expired;
    private final Sink cancelled;
    private final Sink unitsCancelled;
    private final Sink dropped;

    /** By account. */
    private final Tally released = new Tally();

    public OrderEvents(Decision decision) {
        emit = decision.emit();
        state = decision.state();
        orders = state.orders();
        pieces = state.pieces();
        confirmed = emit.orderConfirmed()::add;
        promoted = emit.orderPromoted()::add;
        expired = emit.orderExpired()::add;
        cancelled = emit.orderCancelled()::add;
        unitsCancelled = emit.unitsCancelled()::add;
        dropped = emit.unitsDropped()::add;
    }

    public void confirm(int order, Text id, boolean reclaimed) {
        emit.orderConfirmed().begin(reclaimed);
        list(order, confirmed, null);
        emit.orderConfirmed().end(id);
    }

    public void promote(int order, long deadline) {
        emit.orderPromoted().begin(deadline);
        list(order, promoted, null);
        emit.orderPromoted().end(orders.name(order));
    }

    public void expire(int order, boolean byStopLoss) {
        emit.orderExpired().begin(orders.has(order, OrderMark.DEPOSIT), byStopLoss);
        list(orders.isLive(order) ? order : NONE, expired, null);
        emit.orderExpired().end(orders.name(order));
        repay();
    }

    /** {@code order} is no row if it was never reserved. */
    public void cancel(int order, Text id) {
        boolean live = order != NONE && orders.isLive(order);
        emit.orderCancelled().begin(live && orders.state(order) == OrderState.CONFIRMED, order == NONE);
        list(live ? order : NONE, cancelled, null);
        emit.orderCancelled().end(id);
        repay();
    }

    /** {@code units} are by the position of each piece. */
    public void cancelUnits(int order, int[] units) {
        emit.unitsCancelled().begin(orders.state(order) == OrderState.CONFIRMED);
        list(order, unitsCancelled, units);
        emit.unitsCancelled().end(orders.name(order));
        repay();
    }

    public void drop(int order, int[] units) {
        emit.unitsDropped().begin();
        list(order, dropped, units);
        emit.unitsDropped().end(orders.name(order));
        repay();
    }

    /** Without {@code some}, all that is open. Unbacked units leave first. */
    private void list(int order, Sink sink, int @Nullable [] some) {
        released.clear();
        int position = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece), position++) {
            int units = some == null ? pieces.open(piece) : some[position];
            int account = pieces.account(piece);
            if (units > 0) {
                int unbacked = pieces.claim(piece) != NONE && orders.isLive(order)
                        ? state.claims().unbacked(piece)
                        : 0;
                sink.add(
                        position,
                        pieces.sku(piece),
                        pieces.location(piece),
                        state.accounts().campaign(account),
                        units,
                        Math.min(units, unbacked));
                if (account != NONE) {
                    released.add(account, units);
                }
            }
        }
    }

    /** Released units go to general sale if their campaign has ended, or was only lent them. */
    private void repay() {
        Accounts accounts = state.accounts();
        for (int i = 0; i < released.size(); i++) {
            int account = released.rowAt(i);
            long units = accounts.toRepay(account, released.sumAt(i));
            if (units > 0) {
                emit.quotaChanged().write(accounts.campaign(account), accounts.sku(account), -units, true);
            }
        }
    }
}
