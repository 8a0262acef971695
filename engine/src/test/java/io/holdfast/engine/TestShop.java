package io.holdfast.engine;

import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Replayer;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Operations;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A real engine on a real directory, with a clock that the test moves. */
public final class TestShop implements Operations, AutoCloseable {
    public static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

    private final Path directory;
    private final EngineOptions options;
    private volatile Instant now = START;
    private HoldfastEngine engine;

    TestShop(Path directory) throws IOException {
        this(directory, EngineOptions.defaults());
    }

    TestShop(Path directory, EngineOptions options) throws IOException {
        this.directory = directory;
        this.options = options.withClock(() -> now);
        engine = open();
    }

    HoldfastEngine engine() {
        return engine;
    }

    Instant now() {
        return now;
    }

    @Override
    public <R> Reply<R> call(Command<R> command) {
        return engine.call(command);
    }

    void jump(Duration time) {
        now = now.plus(time);
    }

    /** Moves the clock, and waits until all that fell due is done. */
    void pass(Duration time) {
        jump(time);
        Instant due;
        do {
            due = getStatus().value().nextDueAt();
        } while (due != null && !due.isAfter(now));
    }

    void restart() throws IOException {
        restartAfter(Duration.ZERO);
    }

    void restartAfter(Duration outage) throws IOException {
        engine.close();
        now = now.plus(outage);
        engine = open();
    }

    /** As in the model, an order that has been forgotten is unknown. */
    private HoldfastEngine open() throws IOException {
        return HoldfastEngine.open(directory, options, Inquiry.Reach.READS, LedgerIndex.RUN_BYTES);
    }

    /** Where the live state differs from the journal replayed from its start, if anywhere. */
    Optional<String> differenceFromJournal() throws IOException {
        return differenceFromJournal(engine.snapshotAndWait().snapshotSequence());
    }

    Optional<String> differenceFromJournal(long snapshotSequence) throws IOException {
        return differenceFromJournal(new StoreDirectory(directory), snapshotSequence);
    }

    public static Optional<String> differenceFromJournal(StoreDirectory store, long snapshotSequence)
            throws IOException {
        JournalReader journal = new JournalReader(store.journal());
        try (State replayed = new State()) {
            journal.read(0, snapshotSequence, new Replayer(store.journal(), replayed, Position.START, event -> {}));
            return StateImage.firstDifference(
                    SnapshotFile.of(store.snapshots(), snapshotSequence), journal.storeId(), replayed);
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
