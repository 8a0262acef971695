package io.holdfast.engine.rules.books;

import io.holdfast.engine.rules.checks.CheckDesk;
import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.CheckResults;
import io.holdfast.engine.state.FindingRows;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Balance;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GetCheckView;
import io.holdfast.protocol.wire.RebuildView;
import io.holdfast.protocol.wire.RunCheckView;

/** Starts checks and rebuilds, and shows their results. The work is done beside the rules, which {@link Verdicts} hears from. */
public final class CheckRule extends Rule {
    private final CheckDesk desk;
    private final CheckResults results;

    public CheckRule(Decision decision) {
        super(decision);
        desk = decision.vitals().checks();
        results = state.checkResults();
    }

    public void run(RunCheckView command) {
        if (command.check() == Check.REBUILD) {
            decision.refuse(Result.INVALID, "check must be PATROL, ACCOUNTS or FULL; rebuild is a command of its own");
        } else if (!room.refusesWrite()) {
            desk.want(command.check());
            show(command.check(), NONE, NONE, true);
        }
    }

    public void rebuild(RebuildView command) {
        int sku = retries.answers(command) ? NONE : lookups.sku(command.sku());
        if (sku == NONE || room.refusesOperator()) {
            return;
        }
        if (!results.wanted(results.find(Check.REBUILD, sku))) {
            emit.rebuildRequested().write(sku);
            desk.wantRebuild(sku);
        }
        show(Check.REBUILD, sku, NONE, true);
    }

    public void get(GetCheckView command) {
        Check check = command.check();
        if ((check == Check.REBUILD) == command.sku().isEmpty()) {
            decision.refuse(
                    Result.INVALID,
                    check == Check.REBUILD ? "sku is required with REBUILD" : "sku goes only with REBUILD");
            return;
        }
        int sku = check == Check.REBUILD ? lookups.sku(command.sku()) : NONE;
        if (sku != NONE || check != Check.REBUILD) {
            int result = results.find(check, sku);
            show(check, sku, result, sku == NONE ? desk.isUnderWay(check) : results.wanted(result));
        }
    }

    private void show(Check check, int sku, int result, boolean running) {
        boolean ran = results.startedAt(result) != 0;
        long nextAt = sku == NONE ? desk.dueMs(check) : Timers.NEVER;
        reply.checkReport()
                .begin(
                        Result.OK,
                        false,
                        check,
                        running,
                        nextAt == Timers.NEVER ? Absent.LONG : nextAt,
                        ran ? results.startedAt(result) : Absent.LONG,
                        ran ? results.endedAt(result) : Absent.LONG,
                        ran ? results.sequence(result) : Absent.LONG,
                        ran ? results.snapshotSequence(result) : Absent.LONG,
                        results.skus(result),
                        results.differingSkus(result));
        for (int finding = results.firstFinding(result); finding != NONE; finding = results.nextFinding(finding)) {
            add(results.findings(), finding);
        }
        reply.checkReport().end(state.skus().name(sku), results.problemText(result));
    }

    private void add(FindingRows findings, int row) {
        Balance balance = Balance.of(findings.balance(row));
        reply.checkReport()
                .add(
                        state.skus().name(findings.sku(row)),
                        state.locations().name(findings.location(row)),
                        state.campaigns().name(findings.campaign(row)),
                        balance,
                        Reading.differ(
                                balance,
                                findings.live(row),
                                findings.recounted(row),
                                findings.journal(row),
                                findings.snapshot(row)),
                        findings.live(row),
                        findings.recounted(row),
                        findings.journal(row),
                        findings.snapshot(row));
    }
}
