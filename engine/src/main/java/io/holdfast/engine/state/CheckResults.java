package io.holdfast.engine.state;

import io.holdfast.engine.event.CheckEndedView;
import io.holdfast.engine.event.CheckedBalanceView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextColumn;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Check;

/** The last result of each check, and of each SKU's rebuild. */
public final class CheckResults extends CheckRows {
    private final NumberName name = new NumberName();
    private final FindingRows findings;
    private final ProblemRows problems;
    private final TextColumn problemTexts;
    private final Chain byResult;

    CheckResults(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
        findings = new FindingRows(arena);
        problems = new ProblemRows(arena);
        problemTexts = new TextColumn(problems, ProblemRows.TEXT, chunks);
        byResult = new Chain(this, FINDINGS, findings, FindingRows.LINKS);
    }

    /** Or no row. Only a rebuild has a SKU. */
    public int find(Check check, int sku) {
        return find(name.of(check.code(), sku, 0));
    }

    public FindingRows findings() {
        return findings;
    }

    public int firstFinding(int result) {
        return byResult.first(result);
    }

    public int nextFinding(int finding) {
        return byResult.next(finding);
    }

    /** Or empty. Valid until the next is asked for. */
    public Text problemText(int result) {
        return problemTexts.load(problem(result));
    }

    void wantRebuild(int sku) {
        wanted(findOrAdd(Check.REBUILD, sku), true);
    }

    void replace(CheckEndedView event, long nowMs) {
        int result = findOrAdd(Check.of(event.check()), event.sku());
        clear(result);
        startedAt(result, event.startedAt());
        endedAt(result, nowMs);
        sequence(result, event.checkedSequence());
        snapshotSequence(result, event.snapshotSequence());
        skus(result, event.skus());
        accounts(result, event.accounts());
        differingSkus(result, event.differingSkus());
        if (!event.problem().isEmpty()) {
            problem(result, problems.newRow());
            problemTexts.store(problem(result), event.problem());
        }
        for (int i = 0; i < event.findings().size(); i++) {
            add(result, event.findings().get(i));
        }
    }

    private int findOrAdd(Check check, int sku) {
        int result = find(check, sku);
        if (result == NONE) {
            result = newRow(name.of(check.code(), sku, 0));
            sku(result, sku);
        }
        return result;
    }

    private void clear(int result) {
        wanted(result, false);
        if (problem(result) != NONE) {
            problemTexts.release(problem(result));
            problems.freeRow(problem(result));
            problem(result, NONE);
        }
        for (int finding = firstFinding(result); finding != NONE; finding = firstFinding(result)) {
            byResult.remove(result, finding);
            findings.freeRow(finding);
        }
    }

    private void add(int result, CheckedBalanceView checked) {
        int finding = findings.newRow();
        findings.sku(finding, checked.sku());
        findings.location(finding, checked.location());
        findings.campaign(finding, checked.campaign());
        findings.balance(finding, checked.balance());
        findings.live(finding, checked.live());
        findings.recounted(finding, checked.recounted());
        findings.journal(finding, checked.journal());
        findings.snapshot(finding, checked.snapshot());
        byResult.insert(result, finding, NONE);
    }
}
