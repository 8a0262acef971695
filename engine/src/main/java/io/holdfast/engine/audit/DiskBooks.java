package io.holdfast.engine.audit;

import io.holdfast.engine.ledger.index.JournalCursor;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.rules.checks.Verdict;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.StoredBalances;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.message.Check;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Fills in the figures that come from the disk. It remembers the accounts as far as it has read, so that their check
 * reads only what is new. For one thread at a time, beside a running engine.
 */
public final class DiskBooks implements AutoCloseable {
    private static final long NOT_READ = -1;

    private final StoreDirectory directory;
    private final Arena arena = new Arena();
    private final Column accounts = new Column(arena);
    private long accountsSequence = NOT_READ;

    public DiskBooks(StoreDirectory directory) {
        this.directory = directory;
    }

    /**
     * The journal must be synced up to the figures' moment. {@code pace} runs often, and may rest or throw.
     *
     * @throws IOException if the journal is unreadable; or if the snapshot is, and then the journal's figures stand
     */
    public void read(Check check, Figures figures, Runnable pace) throws IOException {
        if (check == Check.ACCOUNTS) {
            if (figures.moment().accounts() > 0) {
                readJournal(figures, true, pace);
            }
            return;
        }
        try {
            readNewestSnapshot(figures, pace);
        } finally {
            readJournal(figures, false, pace);
        }
    }

    @Override
    public void close() {
        arena.close();
    }

    private void readNewestSnapshot(Figures figures, Runnable pace) throws IOException {
        long storeId = new JournalReader(directory.journal()).storeId();
        for (SnapshotFile file : SnapshotFile.list(directory.snapshots())) {
            try {
                if (file.sequence() <= figures.moment().sequence()) {
                    readSnapshot(file, storeId, figures.snapshot, pace);
                    figures.snapshotSequence = file.sequence();
                    return;
                }
            } catch (NoSuchFileException e) {
                // The engine has just deleted it, and so all older ones, for a new one.
                return;
            }
        }
    }

    private void readJournal(Figures figures, boolean accountsOnly, Runnable pace) throws IOException {
        JournalReader reader = new JournalReader(directory.journal());
        Verdict.Moment moment = figures.moment();
        Posted posted = new Posted(figures, accountsOnly, pace);
        if (accountsOnly && accountsSequence != NOT_READ) {
            figures.journal.copyAccounts(accounts, moment.accounts());
            readOn(reader.storeId(), moment.sequence(), posted);
        } else {
            Optional<SnapshotFile> base = directory.baseSnapshot();
            if (base.isPresent()) {
                readSnapshot(base.get(), reader.storeId(), figures.journal, pace);
            }
            reader.read(directory.baseSequence(), moment.sequence(), posted);
        }
        figures.hasJournal = true;
        accounts.copyAccounts(figures.journal, moment.accounts());
        accountsSequence = moment.sequence();
    }

    /** A cursor finds its place without passing the gigabyte that may lie before it in its segment. */
    private void readOn(long storeId, long last, Posted posted) throws IOException {
        try (JournalCursor cursor = new JournalCursor(directory.journal(), storeId)) {
            for (long read = accountsSequence; read < last; ) {
                JournalRecord record = cursor.at(read + 1, last);
                posted.visit(record);
                read = record.lastSequence();
            }
        }
    }

    private static void readSnapshot(SnapshotFile file, long storeId, Column column, Runnable pace) throws IOException {
        try (State window = new State()) {
            StoredBalances balances = new StoredBalances(window);
            StateImage.leafThrough(file, storeId, window, (table, firstRow, rows) -> {
                for (BalanceHolder holder : BalanceHolder.values()) {
                    if (holder.table(window).id() == table.id()) {
                        IntStream.range(0, rows).forEach(row -> column.read(balances, holder, row, firstRow + row));
                    }
                }
                pace.run();
            });
        }
    }
}
