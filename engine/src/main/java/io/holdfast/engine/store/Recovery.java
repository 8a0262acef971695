package io.holdfast.engine.store;

import io.holdfast.engine.state.State;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.JournalEnd;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A store's state, from its newest sound snapshot and the journal after it.
 *
 * @param snapshotSequence the last event of the snapshot that recovery started from
 * @param bytesSinceSnapshot the size of the events after it
 */
public record Recovery(State state, Position position, JournalEnd end, long snapshotSequence, long bytesSinceSnapshot) {
    private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

    private record Start(State state, Position position) {}

    /** The caller holds the directory's lock, and closes the state. A damaged snapshot is set aside. */
    public static Recovery of(StoreDirectory directory, Supplier<State> states) throws IOException {
        long startNanos = System.nanoTime();
        JournalReader reader = new JournalReader(directory.journal());
        Start start = newestSoundSnapshot(directory, reader.storeId(), states);
        try {
            Replayer replayer = new Replayer(directory.journal(), start.state(), start.position(), event -> {});
            JournalEnd end = reader.readAll(start.position().sequence(), replayer);
            long from = start.position().sequence();
            LOG.info(
                    "Recovered {} in {} ms: {} events from a snapshot, and {} from the journal.",
                    directory.root(),
                    (System.nanoTime() - startNanos) / 1_000_000,
                    from,
                    end.lastSequence() - from);
            end.tornTail()
                    .ifPresent(tail -> LOG.warn("Passing over {}. Nothing in it was acknowledged as synced.", tail));
            return new Recovery(start.state(), replayer.position(), end, from, replayer.bytes());
        } catch (IOException | RuntimeException e) {
            start.state().close();
            throw e;
        }
    }

    /** Brings a new state to where the journal begins. */
    public static Position loadBase(StoreDirectory directory, long storeId, State state) throws IOException {
        Optional<SnapshotFile> base = directory.baseSnapshot();
        return base.isPresent() ? StateImage.load(base.get(), storeId, state) : Position.START;
    }

    private static Start newestSoundSnapshot(StoreDirectory directory, long storeId, Supplier<State> states)
            throws IOException {
        for (Iterator<SnapshotFile> files =
                        SnapshotFile.list(directory.snapshots()).iterator();
                ; ) {
            SnapshotFile file = files.hasNext() ? files.next() : null;
            State state = states.get();
            try {
                return new Start(
                        state,
                        file == null ? loadBase(directory, storeId, state) : StateImage.load(file, storeId, state));
            } catch (IOException | RuntimeException e) {
                state.close();
                if (file == null || !(e instanceof DamagedException)) {
                    throw e;
                }
                LOG.warn("{}. Setting it aside and recovering from what came before.", e.getMessage());
                file.setAside();
            }
        }
    }
}
