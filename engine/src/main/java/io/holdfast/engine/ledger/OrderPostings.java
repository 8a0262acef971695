package io.holdfast.engine.ledger;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.BackingLostView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.event.OrderPromotedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.OverdrawnPieceView;
import io.holdfast.engine.event.PieceUnitsView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.UnitsBackedView;
import io.holdfast.engine.event.UnitsCancelledView;
import io.holdfast.engine.event.UnitsDroppedView;
import io.holdfast.engine.event.UnitsMovedView;
import io.holdfast.engine.event.UnitsOverdrawnView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import java.util.function.Consumer;

/** The postings of events in the life of an order. */
final class OrderPostings {
    private final Posting posting;
    private final Consumer<Posting> sink;

    OrderPostings(Posting posting, Consumer<Posting> sink) {
        this.posting = posting;
        this.sink = sink;
    }

    /** Returns whether it is such an event. */
    boolean read(View event) {
        if (event instanceof OrderReservedView reserved) {
            reserve(reserved);
        } else if (event instanceof OrderConfirmedView confirmed) {
            confirm(confirmed);
        } else if (event instanceof UnitsShippedView shipped) {
            ship(shipped);
        } else if (event instanceof OrderExpiredView expired) {
            describe(expired.stopLoss() ? Reason.STOP_LOSS : Reason.EXPIRED, expired);
            change(expired.pieces(), false, -1);
        } else if (event instanceof OrderCancelledView cancelled) {
            describe(Reason.CANCELLED, cancelled);
            change(cancelled.pieces(), cancelled.paid(), -1);
        } else if (event instanceof UnitsCancelledView cancelled) {
            describe(Reason.CANCELLED, cancelled);
            change(cancelled.pieces(), cancelled.paid(), -1);
        } else if (event instanceof UnitsDroppedView dropped) {
            describe(Reason.AMENDED, dropped);
            change(dropped.pieces(), false, -1);
        } else if (event instanceof OrderAmendedView amended) {
            amend(amended);
        } else if (event instanceof OrderPromotedView promoted) {
            describe(Reason.PROMOTED, promoted);
            change(promoted.pieces(), false, 1);
        } else {
            return readBacking(event);
        }
        return true;
    }

    private boolean readBacking(View event) {
        if (event instanceof UnitsOverdrawnView overdrawn) {
            describe(Reason.OVERDRAWN, overdrawn);
            for (int i = 0; i < overdrawn.pieces().size(); i++) {
                OverdrawnPieceView piece = overdrawn.pieces().get(i);
                changeWatermark(piece.sku(), piece.location(), piece.quantity());
            }
        } else if (event instanceof UnitsBackedView backed) {
            describe(Reason.BACKED, backed);
            changeWatermark(backed.sku(), backed.location(), -backed.quantity());
        } else if (event instanceof BackingLostView lost) {
            describe(Reason.BACKING_LOST, lost);
            changeWatermark(lost.sku(), lost.location(), lost.quantity());
        } else if (event instanceof UnitsMovedView moved) {
            describe(Reason.MOVED, moved);
            sink.accept(posting.begin(moved.sku(), moved.from(), NONE, moved.quantity())
                    .addTaken(moved.paid(), -moved.quantity())
                    .add(Fact.WATERMARK, -moved.unbacked()));
            sink.accept(posting.begin(moved.sku(), moved.to(), NONE, moved.quantity())
                    .addTaken(moved.paid(), moved.quantity()));
        } else {
            return false;
        }
        return true;
    }

    private void reserve(OrderReservedView event) {
        describe(event.waiting() ? Reason.WAITLISTED : Reason.RESERVED, event);
        for (int i = 0; i < event.pieces().size(); i++) {
            HeldPieceView piece = event.pieces().get(i);
            sink.accept(posting.begin(piece.sku(), piece.location(), piece.campaign(), piece.quantity())
                    .addTaken(false, event.waiting() ? 0 : piece.quantity()));
        }
    }

    private void amend(OrderAmendedView event) {
        describe(Reason.AMENDED, event);
        for (int i = 0; i < event.pieces().size(); i++) {
            AmendedPieceView piece = event.pieces().get(i);
            if (!piece.hasKeptFrom()) {
                sink.accept(posting.begin(piece.sku(), piece.location(), piece.campaign(), piece.quantity())
                        .addTaken(false, piece.quantity()));
            }
        }
    }

    private void confirm(OrderConfirmedView event) {
        describe(event.reclaimed() ? Reason.RECLAIMED : Reason.CONFIRMED, event);
        for (int i = 0; i < event.pieces().size(); i++) {
            PieceUnitsView piece = event.pieces().get(i);
            sink.accept(posting.begin(piece.sku(), piece.location(), piece.campaign(), piece.quantity())
                    .addTaken(false, event.reclaimed() ? 0 : -piece.quantity())
                    .addTaken(true, piece.quantity()));
        }
    }

    /** Units that leave from another shelf than the order's are two postings, and only the second has the units. */
    private void ship(UnitsShippedView event) {
        describe(Reason.SHIPPED, event);
        for (int i = 0; i < event.pieces().size(); i++) {
            ShippedPieceView piece = event.pieces().get(i);
            boolean counted = event.live() && piece.heldAt() != NONE;
            if (counted && piece.heldAt() != piece.location()) {
                posting.begin(piece.sku(), piece.heldAt(), piece.campaign(), 0);
                leaveOrder(piece, event.paid());
                sink.accept(posting);
            }
            posting.begin(piece.sku(), piece.location(), piece.campaign(), piece.quantity())
                    .add(Fact.ON_HAND, piece.change());
            if (counted && piece.heldAt() == piece.location()) {
                leaveOrder(piece, event.paid());
            }
            sink.accept(posting);
        }
    }

    /** What has shipped counts as sold in its campaign, paid or not. */
    private void leaveOrder(ShippedPieceView piece, boolean paid) {
        posting.addTaken(paid, -piece.quantity())
                .add(Fact.WATERMARK, -piece.unbacked())
                .add(Fact.SOLD, piece.campaign() == NONE ? 0 : piece.quantity());
    }

    private void change(Entries<PieceUnitsView> pieces, boolean paid, long sign) {
        for (int i = 0; i < pieces.size(); i++) {
            PieceUnitsView piece = pieces.get(i);
            sink.accept(posting.begin(piece.sku(), piece.location(), piece.campaign(), piece.quantity())
                    .addTaken(paid, sign * piece.quantity())
                    .add(Fact.WATERMARK, sign * piece.unbacked()));
        }
    }

    private void changeWatermark(int sku, int location, int change) {
        sink.accept(posting.begin(sku, location, NONE, Math.abs(change)).add(Fact.WATERMARK, change));
    }

    private void describe(Reason reason, EventView event) {
        posting.describe(reason, event.order(), Text.ABSENT);
    }
}
