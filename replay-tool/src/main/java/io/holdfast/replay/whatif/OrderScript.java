package io.holdfast.replay.whatif;

import io.holdfast.engine.event.CaseClosedView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderExtendedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.PaymentRefusedView;
import io.holdfast.engine.event.PieceUnitsView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.UnitsCancelledView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.CaseOutcome;
import io.holdfast.protocol.message.CloseCase;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Units;
import io.holdfast.replay.playback.RecordedLines;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Repeats what buyers and the warehouse did with the recorded orders. What the engine did about it is left to the rules. */
final class OrderScript {
    private final Stage stage;
    private final Question.Trial trial;
    private final Survey survey;
    private final long lastOrderMs;
    private boolean afterCase;

    OrderScript(Stage stage, Question.Trial trial, Survey survey, long lastOrderMs) {
        this.stage = stage;
        this.trial = trial;
        this.survey = survey;
        this.lastOrderMs = lastOrderMs;
    }

    void repeat(EventView event, boolean byEngine) {
        String order = event.order().toString();
        if (event instanceof OrderReservedView reserved) {
            reserve(reserved, order);
        } else if (event instanceof OrderConfirmedView || event instanceof PaymentRefusedView) {
            stage.call(Confirm.of(order));
        } else if (event instanceof OrderCancelledView && !byEngine) {
            stage.call(Cancel.of(order));
        } else if (event instanceof UnitsCancelledView cancelled && !byEngine && !afterCase) {
            cancelUnits(cancelled, order);
        } else if (event instanceof OrderAmendedView amended) {
            Amend amend = Amend.of(stage.newName(), order, RecordedLines.of(amended, stage.names));
            stage.call(
                    amended.region().isEmpty()
                            ? amend
                            : amend.withRegion(amended.region().toString()));
        } else if (event instanceof OrderExtendedView extended) {
            stage.call(Extend.of(stage.newName(), order, secondsUntil(extended.deadline()))
                    .withDeposit(extended.deposit()));
        } else if (event instanceof UnitsShippedView shipped) {
            ship(shipped, order);
        } else if (event instanceof CaseClosedView closed && !byEngine && closed.sku() != 0) {
            stage.call(CloseCase.of(stage.newName(), order, CaseOutcome.of(closed.outcome()))
                    .withSku(stage.names.sku(closed.sku())));
        }
        afterCase = event instanceof CaseClosedView;
    }

    private void reserve(OrderReservedView event, String order) {
        if (stage.rules.nowMs() > lastOrderMs) {
            return;
        }
        Reserve reserve = Reserve.of(order, RecordedLines.of(event, stage.names))
                .withVip(event.vip())
                .withSplit(event.split())
                .withForce(event.forced());
        reserve = event.buyer() == 0 ? reserve : reserve.withBuyer(Long.toString(event.buyer()));
        reserve = event.region().isEmpty()
                ? reserve
                : reserve.withRegion(event.region().toString());
        reserve = event.waiting() ? reserve : reserve.withHoldSeconds(secondsUntil(event.deadline()));
        boolean isTried = !event.forced()
                && IntStream.range(0, event.pieces().size())
                        .anyMatch(i -> survey.covers(event.pieces().get(i).sku()));
        stage.call(isTried ? trial.holdSeconds().map(reserve::withHoldSeconds).orElse(reserve) : reserve);
    }

    private void cancelUnits(UnitsCancelledView event, String order) {
        List<Units> lines = new ArrayList<>();
        for (int i = 0; i < event.pieces().size(); i++) {
            PieceUnitsView piece = event.pieces().get(i);
            lines.add(Units.of(stage.names.sku(piece.sku()), piece.quantity()));
        }
        stage.call(Cancel.of(order).withLines(lines).withKey(stage.newName()));
    }

    /** It is asked for, not stated as a fact, so that units which are not there in this trial stay owed. */
    private void ship(UnitsShippedView event, String order) {
        List<Units> lines = new ArrayList<>();
        for (int i = 0; i < event.pieces().size(); i++) {
            ShippedPieceView piece = event.pieces().get(i);
            if (event.paid() && piece.heldAt() != 0) {
                // A report that overtook the parcel has taken these off already.
                stage.adjust(piece.sku(), piece.location(), (long) piece.quantity() + piece.change());
                lines.add(Units.of(stage.names.sku(piece.sku()), piece.quantity()));
            } else {
                stage.adjust(piece.sku(), piece.location(), piece.change());
            }
        }
        if (!lines.isEmpty()) {
            stage.call(Ship.of(stage.newName(), order).withLines(lines));
        }
    }

    private int secondsUntil(long deadline) {
        return (int) Math.max((deadline - stage.rules.nowMs()) / 1000, 1);
    }
}
