package io.holdfast.replay;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Recovery;
import io.holdfast.engine.store.Replayer;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.engine.store.Toucher;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.JournalEnd;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Holdfast;
import io.holdfast.replay.playback.Progress;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Replays a journal from its beginning, and checks it three ways: each record against its checksum and sequence,
 * each snapshot against the replayed state, and the balances against the orders and movements behind them.
 */
public final class Verifier {
    private final StoreDirectory directory;
    private final State state;
    private final JournalReader reader;
    private final Replayer replayer;
    private final Audit audit;
    private final List<String> problems = new ArrayList<>();
    private final List<Long> matched = new ArrayList<>();

    private Verifier(StoreDirectory directory, State state) throws IOException {
        this.directory = directory;
        this.state = state;
        reader = new JournalReader(directory.journal());
        Position start = Recovery.loadBase(directory, reader.storeId(), state);
        audit = new Audit(state, problems);
        replayer = new Replayer(directory.journal(), state, start, audit::observe);
    }

    /** Verifies a store that no engine has open, to its end. */
    public static Verification verify(Path root) throws IOException {
        return verify(root, Progress.UNWATCHED);
    }

    public static Verification verify(Path root, Progress progress) throws IOException {
        DirectoryLock lock = StoreDirectory.existing(root).lock();
        try (lock) {
            return verifyUpTo(root, Long.MAX_VALUE, progress);
        }
    }

    /** Verifies a running store against its live state, of which it has the engine take a snapshot. */
    public static Verification verifyAgainst(Path root, Holdfast engine) throws IOException {
        return verifyAgainst(root, engine, Progress.UNWATCHED);
    }

    public static Verification verifyAgainst(Path root, Holdfast engine, Progress progress) throws IOException {
        StoreDirectory.existing(root);
        long sequence = engine.snapshotAndWait().snapshotSequence();
        Verification result = verifyUpTo(root, sequence, progress);
        if (result.isSound() && !result.matchedSnapshotSequences().contains(sequence)) {
            throw new IOException(
                    "the engine's snapshot at sequence " + sequence + " is no longer in " + root + "; try again");
        }
        return result;
    }

    /** If {@code last} is synced, an engine may be writing. */
    static Verification verifyUpTo(Path root, long last, Progress progress) throws IOException {
        return run(new StoreDirectory(root), last, progress).verification();
    }

    record Outcome(Verification verification, Position position) {}

    static Outcome run(StoreDirectory directory, long last, Progress progress) throws IOException {
        JvmSetup.prepare();
        try (State state = new State()) {
            state.growWithHelpFrom(new Toucher());
            Verifier verifier = new Verifier(directory, state);
            return new Outcome(verifier.run(last, progress), verifier.replayer.position());
        } catch (DamagedException e) {
            Books none = new Books(0, 0, 0, 0, 0, 0, 0, 0);
            return new Outcome(
                    new Verification(0, List.of(), none, null, List.of(requireNonNull(e.getMessage()))),
                    Position.START);
        }
    }

    private Verification run(long last, Progress progress) throws IOException {
        String tornTail = null;
        Deque<SnapshotFile> snapshots = new ArrayDeque<>(SnapshotFile.list(directory.snapshots()));
        long start = replayer.position().sequence();
        snapshots.removeIf(snapshot -> snapshot.sequence() > last);
        try {
            RecordVisitor visitor = record -> {
                replayer.visit(record);
                progress.reached(record.lastSequence(), record.timeMs());
                if (!snapshots.isEmpty() && snapshots.getLast().sequence() == record.lastSequence()) {
                    compare(snapshots.removeLast(), reader.storeId());
                }
            };
            JournalEnd end = ReadAhead.run(
                    ahead -> last == Long.MAX_VALUE ? reader.readAll(start, ahead) : reader.read(start, last, ahead),
                    visitor);
            tornTail = end.tornTail().map(Object::toString).orElse(null);
            snapshots.forEach(
                    snapshot -> problems.add(snapshot.path() + " is of a sequence at which no journal record ends"));
        } catch (DamagedException e) {
            problems.add(requireNonNull(e.getMessage()));
        }
        Books books = audit.close();
        return new Verification(
                replayer.position().sequence(), List.copyOf(matched), books, tornTail, List.copyOf(problems));
    }

    private void compare(SnapshotFile snapshot, long storeId) throws IOException {
        try {
            StateImage.firstDifference(snapshot, storeId, state)
                    .ifPresentOrElse(
                            where -> problems.add(snapshot.path() + " disagrees with the journal: " + where),
                            () -> matched.add(snapshot.sequence()));
        } catch (DamagedException e) {
            problems.add(requireNonNull(e.getMessage()));
        } catch (NoSuchFileException e) {
            // A running engine deletes old snapshots as it takes new ones.
        }
    }
}
