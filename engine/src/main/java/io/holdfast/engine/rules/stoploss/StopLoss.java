package io.holdfast.engine.rules.stoploss;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.overdraft.Settlement;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.state.Cases;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Losses;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.CaseOutcome;
import java.util.Comparator;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What follows a halt: after a wait, unpaid orders are ended; the newest paid ones get a case for the excess that
 * remains; and after another wait the automatic cases are carried out. Each change goes through all that again, in
 * steps, so a case is always for what is missing now.
 */
public final class StopLoss extends Rule {
    private static final long WATCH_MS = 10_000;

    /** After a long rescue the next rests a millisecond for so many rows, so that they cannot fill the engine's time. */
    private static final int ROWS_A_RESTING_MS = 500;

    /** Writing a case's messages costs about as much as this many rows. */
    private static final int CASE_ROWS = 32;

    private final Skus skus;
    private final Losses losses;
    private final Claims claims;
    private final Cases cases;
    private final Settlement settlement;
    private final Tolerance tolerance;
    private final Release release;
    private final Compensation compensation;
    private final TreeSet<RescuePass> rescues = new TreeSet<>(Comparator.comparingInt(rescue -> rescue.sku));

    public StopLoss(Decision decision, Settlement settlement) {
        super(decision);
        this.settlement = settlement;
        skus = state.skus();
        losses = state.losses();
        claims = state.claims();
        cases = state.cases();
        tolerance = new Tolerance(decision);
        release = new Release(decision);
        compensation = new Compensation(decision);
    }

    public boolean hasWork() {
        return !rescues.isEmpty() || !decision.toRescue().isEmpty();
    }

    /** The lowest SKU first, but none whose stock is still being handed out. */
    public void slice(int rows) {
        RescuePass rescue = first();
        for (int budget = rows; budget > 0 && rescue != null; budget--) {
            if (state.unsettled().contains(rescue.sku)) {
                rescue = rescues.higher(rescue);
                continue;
            }
            int before = rescue.rows++;
            step(rescue);
            budget -= rescue.rows - before - 1;
            if (state.unsettled().hasNews()) {
                budget -= settlement.start(rows);
            }
            if (rescue.stage == RescuePass.Stage.OVER) {
                takeNews();
                end(rescue);
                rescue = first();
            }
        }
    }

    private @Nullable RescuePass first() {
        takeNews();
        return rescues.isEmpty() ? null : rescues.first();
    }

    private void takeNews() {
        for (int i = 0; i < decision.toRescue().size(); i++) {
            RescuePass rescue = new RescuePass(decision.toRescue().getInt(i));
            if (!rescues.add(rescue)) {
                RescuePass running = requireNonNull(rescues.floor(rescue));
                running.again |= running.rows > 0;
            }
        }
        decision.toRescue().clear();
    }

    private void step(RescuePass rescue) {
        int loss = skus.loss(rescue.sku);
        if (!losses.isStopped(loss) && rescue.stage != RescuePass.Stage.LAPSING) {
            rescue.needed.clear();
            rescue.stage = RescuePass.Stage.LAPSING;
        } else if (rescue.stage == RescuePass.Stage.LAPSING) {
            lapseNext(rescue);
        } else if (isWaiting(rescue.sku, loss)) {
            rescue.stage = RescuePass.Stage.OVER;
        } else if (rescue.stage == RescuePass.Stage.CASES) {
            reviewNext(rescue);
        } else {
            rescue.stage = release.step(rescue) ? RescuePass.Stage.RELEASING : RescuePass.Stage.CASES;
        }
    }

    /** After an outage the waits start again: the news that explains the loss could not get in meanwhile. */
    private boolean isWaiting(int sku, int loss) {
        long now = decision.nowMs();
        long gapMs = losses.watchedAt(loss) == 0 ? 0 : now - losses.watchedAt(loss);
        if (gapMs > Math.max(state.settings().millis(Setting.OUTAGE_SECONDS), 2 * WATCH_MS)) {
            emit.waitsChanged().write(sku, now + state.settings().millis(Setting.RELEASE_SECONDS), now, true);
        } else if (gapMs >= WATCH_MS) {
            noteWaits(sku, true);
        }
        return now < losses.releaseAt(loss);
    }

    private void reviewNext(RescuePass rescue) {
        int sku = rescue.sku;
        int debt = rescue.nextDebt.get(state, sku, false);
        if (debt == NONE) {
            debt = claims.newestDebt(sku);
            rescue.needed.clear();
            rescue.covered = 0;
        }
        long excess = skus.watermark(sku) - tolerance.tolerated(sku) - rescue.covered;
        int order = state.pieces().order(claims.piece(debt));
        int older = claims.previous(debt);
        while (older != NONE && state.pieces().order(claims.piece(older)) == order) {
            older = claims.previous(older);
        }
        rescue.nextDebt.mark(claims, older);
        rescue.rows += skus.shelves(sku) / 4;
        if (excess > 0 && state.orders().isPaidFor(order)) {
            review(rescue, order, excess);
        }
        if (older == NONE || excess <= 0) {
            rescue.stage = RescuePass.Stage.LAPSING;
        }
    }

    private void review(RescuePass rescue, int order, long excess) {
        int row = cases.find(state.orders().name(order), rescue.sku);
        if (rescue.needed.get(row)) {
            return;
        }
        long units = compensation.select(order, rescue.sku, excess);
        rescue.rows += compensation.pieceCount();
        if (row != NONE && units > cases.units(row)) {
            // More is at stake, so it is judged and waited for afresh.
            close(row, CaseOutcome.LAPSED);
            row = NONE;
        }
        if (row == NONE) {
            row = compensation.open();
            rescue.rows += CASE_ROWS;
            rescue.newTickets += cases.kind(row) == CaseKind.TICKET ? 1 : 0;
        } else if (units < cases.units(row)) {
            compensation.reduce();
        }
        if (compensation.dueMs(row) <= decision.nowMs()) {
            close(row, CaseOutcome.COMPENSATED);
            compensation.carryOut(compensation.usualCoupon());
            rescue.rows += CASE_ROWS;
        } else {
            rescue.needed.set(row);
            rescue.covered += units;
            rescue.firstDueMs = Math.min(rescue.firstDueMs, compensation.dueMs(row));
        }
    }

    private void lapseNext(RescuePass rescue) {
        int row = cases.isUsed(rescue.nextCase) && cases.sku(rescue.nextCase) == rescue.sku
                ? rescue.nextCase
                : cases.first(rescue.sku);
        rescue.nextCase = row == NONE ? NONE : cases.next(row);
        if (row != NONE && !rescue.needed.get(row)) {
            close(row, CaseOutcome.LAPSED);
        }
        if (rescue.nextCase == NONE) {
            rescue.stage = RescuePass.Stage.OVER;
        }
    }

    private void end(RescuePass rescue) {
        int sku = rescue.sku;
        int loss = skus.loss(sku);
        rescues.remove(rescue);
        if (rescue.newTickets > 0) {
            declare.alert(AlertKind.TICKETS_OPEN, sku, rescue.newTickets, Text.ABSENT);
        }
        if (!losses.isStopped(loss)) {
            // With its cases gone, the loss may be over.
            tolerance.checkEnded(sku);
            if (cases.first(sku) != NONE) {
                decision.toRescue().addInt(sku);
            }
            return;
        }
        long dueMs = decision.nowMs() < losses.releaseAt(loss) ? losses.releaseAt(loss) : rescue.firstDueMs;
        if ((dueMs != Timers.NEVER) != (losses.watchedAt(loss) != 0)) {
            noteWaits(sku, dueMs != Timers.NEVER);
        }
        if (dueMs != Timers.NEVER) {
            dueMs = Math.min(dueMs, losses.watchedAt(loss) + WATCH_MS);
        }
        if (rescue.again && rescue.rows < ROWS_A_RESTING_MS) {
            decision.toRescue().addInt(sku);
        } else {
            decision.timers()
                    .set(
                            Timers.Kind.STOP_LOSS,
                            sku,
                            rescue.again ? decision.nowMs() + rescue.rows / ROWS_A_RESTING_MS : dueMs);
        }
    }

    private void noteWaits(int sku, boolean running) {
        int loss = skus.loss(sku);
        emit.waitsChanged().write(sku, losses.releaseAt(loss), losses.casesWaitFrom(loss), running);
    }

    private void close(int row, CaseOutcome outcome) {
        emit.caseClosed().write(cases.order(row), cases.sku(row), outcome.code(), Text.ABSENT);
    }
}
