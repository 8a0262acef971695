package io.holdfast.engine.state;

import io.holdfast.engine.event.BalanceRebuiltView;
import io.holdfast.engine.event.BooksEvents;
import io.holdfast.engine.event.CheckEndedView;
import io.holdfast.engine.event.IdleLockCrossedView;
import io.holdfast.engine.event.MismatchChangedView;
import io.holdfast.engine.event.RebuildRequestedView;
import io.holdfast.engine.event.StandingChangedView;
import io.holdfast.engine.event.TransfersRefusedView;
import io.holdfast.protocol.message.Balance;

/** Events about the checks, their repairs, and the indicators. */
final class BooksApplier implements BooksEvents {
    private final State state;
    private final StoredBalances balances;

    BooksApplier(State state) {
        this.state = state;
        balances = new StoredBalances(state);
    }

    @Override
    public void checkEnded(CheckEndedView event) {
        state.checkResults().replace(event, state.nowMs());
    }

    @Override
    public void mismatchChanged(MismatchChangedView event) {
        state.skus().unbalanced(event.sku(), event.unbalanced());
    }

    @Override
    public void rebuildRequested(RebuildRequestedView event) {
        state.checkResults().wantRebuild(event.sku());
    }

    @Override
    public void balanceRebuilt(BalanceRebuiltView event) {
        Balance balance = Balance.of(event.balance());
        int row = balances.row(balance, event.sku(), event.location(), event.campaign());
        balances.set(balance, row, event.value());
        if (BalanceHolder.of(balance) == BalanceHolder.SHELF) {
            // These may have been worked out from the wrong balance, in this state or in another of the same journal.
            state.stocks().excused(row, event.excused());
            if (balance == Balance.ON_HAND) {
                state.stocks().fixBuffer(row);
            }
            state.stocks().changed(row);
        }
        state.watchlists()
                .unsoldFell(state.gauges().of(event.sku(), state.accounts().find(event.campaign(), event.sku())));
        state.unsettled().noteClaims(event.sku());
        state.unsettled().touch(event.sku());
        state.unsettled().blocked().wakeForStockOf(event.sku());
    }

    @Override
    public void standingChanged(StandingChangedView event) {
        state.skus().standingAlertAt(event.sku(), event.alertAt());
    }

    @Override
    public void idleLockCrossed(IdleLockCrossedView event) {
        Gauges gauges = state.gauges();
        gauges.idleAlerted(gauges.of(event.sku(), state.accounts().find(event.campaign(), event.sku())), event.above());
    }

    @Override
    public void transfersRefused(TransfersRefusedView event) {
        state.transferCounts().countRefused(event);
    }
}
