package io.holdfast.engine.rules;

import io.holdfast.engine.rules.books.StandingWatermark;
import io.holdfast.engine.rules.books.Verdicts;
import io.holdfast.engine.rules.campaigns.AutoTransfer;
import io.holdfast.engine.rules.campaigns.CampaignRule;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.orders.Expiry;
import io.holdfast.engine.rules.overdraft.Settlement;
import io.holdfast.engine.rules.overdraft.Signals;
import io.holdfast.engine.rules.overdraft.SupplyRule;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.rules.stock.Staleness;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.rules.stoploss.StopLoss;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The work that time and earlier commands bring, in slices: expiry, then timers, then the checks' verdicts, then stock that is owed, then stop-loss, then forgetting. */
final class Chores extends Rule {
    /** Rows in one slice: a few hundred microseconds of work. */
    private static final int SLICE_ROWS = 2048;

    private static final int ROWS_WITHIN_A_COMMAND = 256;
    private static final int TIMERS_A_SLICE = 32;

    private final BooleanSupplier recordIsOverfull;
    private final Timers timers;
    private final Expiry expiry;
    private final StopLoss stopLoss;
    private final Tolerance tolerance;
    private final Forgetting forgetting;
    private final Staleness staleness;
    private final Settlement settlement;
    private final CampaignRule campaigns;
    private final SupplyRule supplies;
    private final Signals signals;
    private final AutoTransfer autoTransfer;
    private final StandingWatermark standing;
    private final Verdicts verdicts;

    Chores(Decision decision, Demand demand, Shelving shelving, BooleanSupplier recordIsOverfull) {
        super(decision);
        this.recordIsOverfull = recordIsOverfull;
        staleness = shelving.staleness();
        forgetting = new Forgetting(decision);
        timers = decision.timers();
        expiry = new Expiry(decision);
        settlement = new Settlement(decision, demand);
        stopLoss = new StopLoss(decision, settlement);
        tolerance = new Tolerance(decision);
        campaigns = new CampaignRule(decision);
        supplies = new SupplyRule(decision);
        signals = new Signals(decision);
        autoTransfer = new AutoTransfer(decision);
        standing = new StandingWatermark(decision);
        verdicts = new Verdicts(decision, shelving);
    }

    /** Finds what a recovered state has outstanding. */
    void start() {
        state.unsettled().touchAll();
        staleness.start();
        IntStream.rangeClosed(1, state.campaigns().size()).forEach(campaigns::watch);
        IntStream.range(1, state.supplies().rowLimit()).forEach(supplies::watch);
        for (int sku = 1; sku <= state.skus().size(); sku++) {
            timers.set(Timers.Kind.ESCALATION, sku, state.skus().escalateAt(sku));
            timers.set(Timers.Kind.SKEW_CHECK, sku, state.skus().skewCheckAt(sku));
            timers.set(Timers.Kind.STANDING_WATERMARK, sku, state.skus().standingAlertAt(sku));
        }
        verdicts.start();
    }

    long nextDueMs() {
        if (decision.vitals().diskFull()) {
            return Timers.NEVER;
        }
        return settlement.hasWork() || stopLoss.hasWork() || verdicts.hasWork()
                ? decision.nowMs()
                : Math.min(
                        Math.min(expiry.nextDueMs(), forgetting.nextDueMs()),
                        Math.min(timers.nextDueMs(), staleness.nextDueMs()));
    }

    void afterCommand() {
        // A rescue that is under way is not for commands to carry.
        boolean rescuing = stopLoss.hasWork();
        settlement.start(ifRoom(ROWS_WITHIN_A_COMMAND));
        while (!decision.freshLosses().isEmpty()) {
            int sku = decision.freshLosses().popInt();
            if (state.unsettled().contains(sku)) {
                tolerance.checkEarly(sku);
            }
        }
        if (!rescuing) {
            stopLoss.slice(ifRoom(ROWS_WITHIN_A_COMMAND));
        }
    }

    void slice() {
        expiry.slice(SLICE_ROWS);
        for (int left = TIMERS_A_SLICE; left > 0 && timers.nextDueMs() <= decision.nowMs(); left--) {
            fire(timers.takeFirst());
        }
        staleness.slice();
        verdicts.slice(SLICE_ROWS);
        settlement.slice(ifRoom(SLICE_ROWS));
        stopLoss.slice(ifRoom(SLICE_ROWS));
        forgetting.slice(SLICE_ROWS);
    }

    /** Serving one large order can emit nearly as much as a command, so it waits for the next record if this one is well past full. */
    private int ifRoom(int rows) {
        return recordIsOverfull.getAsBoolean() ? 0 : rows;
    }

    private void fire(Timers.Timer timer) {
        switch (timer.kind()) {
            case CAMPAIGN_END -> campaigns.checkEnd(timer.row());
            case SUPPLY_DUE -> supplies.checkDue(timer.row());
            case ESCALATION -> signals.checkEscalation(timer.row());
            case SKEW_CHECK -> autoTransfer.check(timer.row());
            case LIMIT_PERIOD_END -> state.unsettled().touch(timer.row());
            case STOP_LOSS -> decision.toRescue().addInt(timer.row());
            case STANDING_WATERMARK -> standing.checkDue(timer.row());
        }
    }
}
