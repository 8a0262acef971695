package io.holdfast.replay;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Replayer;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.JournalEnd;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Replays a journal from its first event, and checks it three ways: each record against its checksum and sequence,
 * each snapshot against the replayed state, and the balances against the orders and movements behind them.
 */
public final class Verifier {
    private final StoreDirectory directory;
    private final State state;
    private final Replayer replayer;
    private final Audit audit;
    private final List<String> problems = new ArrayList<>();
    private final List<Long> matched = new ArrayList<>();

    private Verifier(StoreDirectory directory, State state) {
        this.directory = directory;
        this.state = state;
        audit = new Audit(state, problems);
        replayer = new Replayer(directory.journal(), state, Position.START, audit::observe);
    }

    /** Verifies a store that no engine has open, to its end. */
    public static Verification verify(Path root) throws IOException {
        checkIsStore(root);
        DirectoryLock lock =
                DirectoryLock.tryAcquire(root).orElseThrow(() -> new IOException(root + " is in use by an engine"));
        try (lock) {
            return verifyUpTo(root, Long.MAX_VALUE);
        }
    }

    /** Verifies a running store against its live state, of which it has the engine take a snapshot. */
    public static Verification verifyAgainst(Path root, Holdfast engine) throws IOException {
        checkIsStore(root);
        long sequence = engine.snapshotAndWait().snapshotSequence();
        Verification result = verifyUpTo(root, sequence);
        if (result.isSound() && !result.matchedSnapshotSequences().contains(sequence)) {
            throw new IOException(
                    "the engine's snapshot at sequence " + sequence + " is no longer in " + root + "; try again");
        }
        return result;
    }

    private static void checkIsStore(Path root) throws IOException {
        if (!JournalReader.exists(new StoreDirectory(root).journal())) {
            throw new IOException(root + " is not a Holdfast data directory");
        }
    }

    private static Verification verifyUpTo(Path root, long last) throws IOException {
        JvmSetup.prepare();
        try (State state = new State()) {
            return new Verifier(new StoreDirectory(root), state).run(last);
        }
    }

    private Verification run(long last) throws IOException {
        String tornTail = null;
        Deque<SnapshotFile> snapshots = new ArrayDeque<>(SnapshotFile.list(directory.snapshots()));
        snapshots.removeIf(snapshot -> snapshot.sequence() > last);
        try {
            JournalReader reader = new JournalReader(directory.journal());
            RecordVisitor visitor = record -> {
                replayer.visit(record);
                if (!snapshots.isEmpty() && snapshots.getLast().sequence() == record.lastSequence()) {
                    compare(snapshots.removeLast(), reader.storeId());
                }
            };
            JournalEnd end = last == Long.MAX_VALUE ? reader.readAll(0, visitor) : reader.read(0, last, visitor);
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
