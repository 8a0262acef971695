package io.holdfast.engine.rules.books;

import io.holdfast.engine.event.CheckEndedWriter;
import io.holdfast.engine.rules.checks.CheckDesk;
import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.rules.checks.Verdict;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.CheckResults;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Check;
import java.util.stream.IntStream;

/** Turns what the checks found into events, in slices: halts and alerts, a rebuild's repairs, and last the result. */
public final class Verdicts extends Rule {
    /** Halting a SKU, with its alert, costs about as much as looking at this many rows. */
    private static final int HALT_ROWS = 16;

    private static final String ORDERS_DIFFER =
            "Its live orders disagree with the ledger, which no change of balances can mend."
                    + " Stop the engine, move its snapshots away, and start it: the orders are then replayed from the journal.";

    private final CheckDesk desk;
    private final CheckResults results;
    private final Repair repair;
    private final IdleLock idleLock;
    // How far the first verdict has come.
    private int haltedSkus;
    private int reviewedGauges;

    public Verdicts(Decision decision, Shelving shelving) {
        super(decision);
        desk = decision.vitals().checks();
        results = state.checkResults();
        repair = new Repair(decision, shelving);
        idleLock = new IdleLock(decision);
    }

    /** Asks again for the rebuilds that were acknowledged and had not ended. */
    public void start() {
        IntStream.range(1, results.rowLimit())
                .filter(results::wanted)
                .map(results::sku)
                .forEach(desk::wantRebuild);
    }

    public boolean hasWork() {
        return desk.firstVerdict() != null;
    }

    public void slice(int rows) {
        Verdict verdict = desk.firstVerdict();
        if (verdict == null) {
            return;
        }
        int budget = rows;
        for (; budget > 0 && haltedSkus < verdict.differingSkus().size(); budget -= HALT_ROWS) {
            halt(verdict.differingSkus().getInt(haltedSkus++), verdict.check());
        }
        while (budget > 0
                && verdict.check() == Check.PATROL
                && reviewedGauges < state.gauges().size()) {
            budget -= idleLock.review(++reviewedGauges);
        }
        if (budget > 0) {
            end(verdict, verdict.check() == Check.REBUILD ? rebuild(verdict) : verdict.problem());
        }
    }

    /** Alerts once, unless an operator resumes the SKU without mending it. */
    private void halt(int sku, Check check) {
        Skus skus = state.skus();
        if (!skus.unbalanced(sku) || !skus.sellingHalted(sku)) {
            emit.mismatchChanged().write(sku, true);
            emit.haltChanged().write(sku, true, skus.shippingHalted(sku));
            declare.alert(AlertKind.BOOKS_DIFFER, sku, 0, Text.of(check.name()));
        }
    }

    /** Returns what is still wrong. */
    private String rebuild(Verdict verdict) {
        if (verdict.readings().isEmpty()) {
            return verdict.problem();
        }
        repair.mend(verdict.sku(), verdict.readings());
        if (verdict.readings().stream().anyMatch(Reading::ordersDiffer)) {
            return ORDERS_DIFFER;
        }
        emit.mismatchChanged().write(verdict.sku(), false);
        return verdict.problem();
    }

    private void end(Verdict verdict, String problem) {
        if (!problem.isEmpty() && results.problem(results.find(verdict.check(), verdict.sku())) == NONE) {
            declare.alert(
                    AlertKind.CHECK_FAILED,
                    verdict.sku(),
                    0,
                    Text.of(verdict.check().name()));
        }
        Verdict.Moment moment = verdict.moment();
        CheckEndedWriter event = emit.checkEnded();
        event.begin(
                verdict.check().code(),
                verdict.sku(),
                moment.timeMs(),
                moment.sequence(),
                verdict.snapshotSequence(),
                verdict.sku() == NONE ? moment.skus() : 1,
                moment.accounts(),
                verdict.differingSkus().size());
        for (Reading each :
                verdict.readings().subList(0, Math.min(verdict.readings().size(), Verdict.MAX_SHOWN))) {
            event.add(
                    each.sku(),
                    each.location(),
                    each.campaign(),
                    each.balance().code(),
                    each.live(),
                    each.recounted(),
                    each.journal(),
                    each.snapshot());
        }
        event.end(problem.isEmpty() ? Text.ABSENT : Text.of(problem));
        desk.endFirstVerdict();
        haltedSkus = 0;
        reviewedGauges = 0;
    }
}
