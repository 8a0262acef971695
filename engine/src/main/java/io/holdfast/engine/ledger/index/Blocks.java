package io.holdfast.engine.ledger.index;

import io.holdfast.journal.JournalRecord;
import java.io.Closeable;
import java.io.IOException;

/** Reads the blocks that the index points to. Owned by one thread. */
public final class Blocks implements Closeable {
    /** Takes an event, which is valid until it returns. */
    public interface Visitor {
        void visit(Events event) throws IOException;
    }

    private final JournalCursor journal;
    private final Events events = new Events();

    public Blocks(LedgerIndex index) {
        journal = index.newCursor();
    }

    /** Visits a block's events up to a sequence, but for keys and actors. */
    public void read(long block, long last, Visitor visitor) throws IOException {
        for (long next = block; next <= last && next - block < Indexer.BLOCK_EVENTS; ) {
            JournalRecord record = journal.at(next, last);
            for (events.of(record); events.next() && events.sequence() <= last; ) {
                if (!events.isPlumbing()) {
                    visitor.visit(events);
                }
            }
            next = record.lastSequence() + 1;
        }
    }

    /** The time of a block's first event. */
    public long timeOf(long block, long last) throws IOException {
        return journal.at(block, last).timeMs();
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }
}
