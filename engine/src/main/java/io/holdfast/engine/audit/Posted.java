package io.holdfast.engine.audit;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.BalanceRebuiltView;
import io.holdfast.engine.event.EventReader;
import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.memory.CellIndex;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Balance;
import java.util.List;
import java.util.stream.IntStream;

/** Adds the postings of journal records to the journal's figures; and those after the snapshot to its figures too. */
final class Posted implements RecordVisitor {
    private static final List<Fact> FACTS = Fact.ALL;
    private static final Balance[] BALANCES =
            FACTS.stream().map(fact -> Balance.valueOf(fact.name())).toArray(Balance[]::new);

    private final Figures figures;
    private final Runnable pace;
    private final boolean accountsOnly;
    private final CellIndex shelves;
    private final CellIndex accounts;
    private final EventReader reader = new EventReader();
    private final Postings postings = new Postings(this::post);
    private boolean afterSnapshot;

    /** {@code pace} runs between records. */
    Posted(Figures figures, boolean accountsOnly, Runnable pace) {
        this.figures = figures;
        this.accountsOnly = accountsOnly;
        this.pace = pace;
        shelves = index(figures, BalanceHolder.SHELF, accountsOnly ? 0 : figures.rows(BalanceHolder.SHELF));
        accounts = index(figures, BalanceHolder.ACCOUNT, figures.rows(BalanceHolder.ACCOUNT));
    }

    @Override
    public void visit(JournalRecord record) {
        afterSnapshot = figures.snapshotSequence != Absent.LONG && record.firstSequence() > figures.snapshotSequence;
        int end = record.offset() + record.length();
        for (int at = record.offset(); at < end; ) {
            at = reader.read(record.bytes(), at, end);
            for (int i = 0; i < reader.size(); i++) {
                if (reader.get(i) instanceof BalanceRebuiltView rebuilt) {
                    mendSnapshot(rebuilt);
                } else {
                    postings.read(reader.get(i));
                }
            }
        }
        pace.run();
    }

    private static CellIndex index(Figures figures, BalanceHolder holder, int rows) {
        CellIndex index = new CellIndex(figures.arena, figures.keys(holder));
        IntStream.rangeClosed(1, rows).forEach(index::add);
        return index;
    }

    /** A repair is no movement, but a restart would apply it. */
    private void mendSnapshot(BalanceRebuiltView event) {
        if (afterSnapshot) {
            Balance balance = Balance.of(event.balance());
            int row =
                    switch (BalanceHolder.of(balance)) {
                        case SHELF -> row(shelves, event.sku(), event.location());
                        case ACCOUNT -> row(accounts, event.sku(), event.campaign());
                        case SKU -> event.sku();
                    };
            figures.snapshot.of(balance).set(row, event.value());
        }
    }

    private void post(Posting posting) {
        if (posting.location() != NONE && !accountsOnly) {
            addFacts(posting, row(shelves, posting.sku(), posting.location()), 0, Fact.OF_STOCK.size());
            add(Balance.TOTAL_WATERMARK, posting.sku(), posting.change(Fact.WATERMARK));
        }
        if (posting.campaign() != NONE) {
            addFacts(posting, row(accounts, posting.sku(), posting.campaign()), Fact.OF_STOCK.size(), FACTS.size());
            add(
                    Balance.SET_ASIDE,
                    posting.sku(),
                    posting.change(Fact.QUOTA) - posting.change(Fact.QUOTA_HELD) - posting.change(Fact.SOLD));
        }
    }

    private void addFacts(Posting posting, int row, int from, int to) {
        for (int i = from; i < to; i++) {
            add(BALANCES[i], row, posting.change(FACTS.get(i)));
        }
    }

    private void add(Balance balance, int row, long change) {
        if (change != 0) {
            figures.journal.of(balance).add(row, change);
            if (afterSnapshot) {
                figures.snapshot.of(balance).add(row, change);
            }
        }
    }

    private static int row(CellIndex index, int sku, int other) {
        int row = index.find(Figures.key(sku, other));
        if (row == NONE) {
            throw new IllegalStateException(
                    "the ledger names a shelf or an account of SKU number " + sku + " that the state does not have");
        }
        return row;
    }
}
