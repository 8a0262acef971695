package io.holdfast.engine.store;

import io.holdfast.engine.event.EventReader;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.EventViews;
import io.holdfast.engine.event.KeyUsedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.state.EventApplier;
import io.holdfast.engine.state.State;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.NewerFormatException;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Applies journal records to a state, with the code that applied them first. */
public final class Replayer implements RecordVisitor {
    private final Path journal;
    private final EventApplier applier;
    private final Consumer<View> observer;
    private final EventReader reader = new EventReader();
    private final State state;
    private final Prefetcher prefetcher = new Prefetcher(State.PREFETCHES_A_MESSAGE * EventReader.MAX_AT_ONCE);
    private final int[] orderRows = new int[EventReader.MAX_AT_ONCE];
    private long sequence;
    private long inputPosition;
    private long timeMs;
    private long bytes;

    /** {@code observer} sees each event just after it is applied. */
    public Replayer(Path journal, State state, Position from, Consumer<View> observer) {
        this.observer = observer;
        this.state = state;
        this.journal = journal;
        applier = new EventApplier(state);
        sequence = from.sequence();
        inputPosition = from.inputPosition();
        timeMs = from.timeMs();
    }

    @Override
    public void visit(JournalRecord record) throws IOException {
        NewerFormatException.check(journal, "event schema", record.schemaId(), EventViews.SCHEMA_ID);
        NewerFormatException.check(journal, "event version", record.schemaVersion(), EventViews.VERSION);
        NewerFormatException.check(journal, "rules version", record.rulesVersion(), Inventory.RULES_VERSION);
        if (record.firstSequence() != sequence + 1) {
            throw new DamagedException(journal, "sequence " + record.firstSequence() + " does not follow " + sequence);
        }
        applier.time(record.timeMs());
        try {
            apply(record);
        } catch (InvalidMessageException e) {
            throw new DamagedException(
                    journal,
                    "the record of sequence " + record.firstSequence() + " does not fit the event schema: "
                            + e.getMessage());
        }
        sequence = record.lastSequence();
        inputPosition = record.inputPosition();
        timeMs = record.timeMs();
        bytes += record.length();
    }

    /** With millions of orders each lookup is a cache miss, and fetching several ahead makes the misses overlap. */
    private void apply(JournalRecord record) {
        int end = record.offset() + record.length();
        int applied = 0;
        for (int at = record.offset(); at < end; applied += reader.size()) {
            at = reader.read(record.bytes(), at, end);
            prefetch();
            for (int i = 0; i < reader.size(); i++) {
                reader.get(i).sendTo(applier);
                observer.accept(reader.get(i));
            }
        }
        if (applied != record.count()) {
            throw new InvalidMessageException("it has " + applied + " events, not " + record.count());
        }
    }

    /** Index slots, then the orders that they lead to, then those orders' pieces. */
    private void prefetch() {
        for (int i = 0; i < reader.size(); i++) {
            state.prefetch(reader.get(i).order(), reader.get(i).key(), prefetcher);
        }
        prefetcher.fetch();
        int known = 0;
        for (int i = 0; i < reader.size(); i++) {
            EventView event = reader.get(i);
            if (!(event instanceof OrderReservedView
                    || event instanceof KeyUsedView
                    || event.order().isEmpty())) {
                orderRows[known] = state.orders().likelyRow(event.order());
                state.orders().prefetch(orderRows[known++], prefetcher);
            }
        }
        prefetcher.fetch();
        for (int i = 0; i < known; i++) {
            state.pieces().prefetch(state.orders().firstPiece(orderRows[i]), prefetcher);
        }
        prefetcher.fetch();
    }

    public Position position() {
        return new Position(sequence, inputPosition, timeMs);
    }

    /** The size of the events replayed. */
    public long bytes() {
        return bytes;
    }
}
