package io.holdfast.engine.state;

import io.holdfast.engine.event.CaseClosedView;
import io.holdfast.engine.event.CaseOpenedView;
import io.holdfast.engine.event.CaseReducedView;
import io.holdfast.engine.event.CompensationOrderedView;
import io.holdfast.engine.event.LossEndedView;
import io.holdfast.engine.event.LossNotedView;
import io.holdfast.engine.event.MessageChangedView;
import io.holdfast.engine.event.ParcelSettledView;
import io.holdfast.engine.event.SellingStoppedView;
import io.holdfast.engine.event.StopLiftedView;
import io.holdfast.engine.event.StopLossEvents;
import io.holdfast.engine.event.WaitsChangedView;
import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.CaseOutcome;

/** Events about losses and cases. The orders that they end or cut have events of their own. */
final class StopLossApplier implements StopLossEvents {
    private final State state;
    private final Skus skus;
    private final Losses losses;
    private final Cases cases;

    StopLossApplier(State state) {
        this.state = state;
        skus = state.skus();
        losses = state.losses();
        cases = state.cases();
    }

    @Override
    public void lossNoted(LossNotedView event) {
        if (skus.loss(event.sku()) == Table.NONE) {
            skus.loss(event.sku(), losses.newRow());
            losses.sku(skus.loss(event.sku()), event.sku());
        }
        losses.baseline(skus.loss(event.sku()), event.baseline());
        losses.reported(skus.loss(event.sku()), event.reported());
        state.unsettled().touch(event.sku());
    }

    @Override
    public void sellingStopped(SellingStoppedView event) {
        losses.stoppedAt(skus.loss(event.sku()), state.nowMs());
        losses.shippingResumesAt(skus.loss(event.sku()), event.shippingResumesAt());
        state.watchlists().haltChanged(event.sku());
    }

    @Override
    public void waitsChanged(WaitsChangedView event) {
        int loss = skus.loss(event.sku());
        losses.releaseAt(loss, event.releaseAt());
        losses.casesWaitFrom(loss, event.casesWaitFrom());
        losses.watchedAt(loss, event.running() ? state.nowMs() : 0);
    }

    @Override
    public void stopLifted(StopLiftedView event) {
        int loss = skus.loss(event.sku());
        losses.stoppedAt(loss, 0);
        losses.shippingResumesAt(loss, 0);
        losses.watchedAt(loss, 0);
        state.watchlists().haltChanged(event.sku());
    }

    @Override
    public void lossEnded(LossEndedView event) {
        losses.freeRow(skus.loss(event.sku()));
        skus.loss(event.sku(), Table.NONE);
        state.watchlists().haltChanged(event.sku());
    }

    @Override
    public void caseOpened(CaseOpenedView event) {
        cases.open(event, state.nowMs());
        if (event.sku() == Table.NONE) {
            state.orders().mark(Declared.row(state.orders(), event.order()), OrderMark.STRAYED);
        }
    }

    @Override
    public void caseReduced(CaseReducedView event) {
        int row = cases.find(event.order(), event.sku());
        cases.units(row, event.units());
        cases.value(row, event.value());
    }

    @Override
    public void caseClosed(CaseClosedView event) {
        int row = cases.find(event.order(), event.sku());
        if (event.outcome() == CaseOutcome.COMPENSATED.code() || event.outcome() == CaseOutcome.SETTLED.code()) {
            state.gauges().oversell(state.orders().find(event.order()), event.sku());
        }
        if (event.outcome() == CaseOutcome.WAITING.code()) {
            cases.kind(row, CaseKind.WAITING);
        } else {
            cases.close(row);
        }
    }

    @Override
    public void compensationOrdered(CompensationOrderedView event) {
        // For readers of the ledger alone.
    }

    @Override
    public void messageChanged(MessageChangedView event) {
        state.templates().set(event);
    }

    @Override
    public void parcelSettled(ParcelSettledView event) {
        // For readers of the ledger alone.
    }
}
