package io.holdfast.replay;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.Journal;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.journal.SnapshotDraft;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.message.TokenSummary;
import io.holdfast.replay.playback.Progress;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * Builds a store from another's history, where no engine can open it until it is whole and halted. It gets an id of its
 * own, because from here on the two histories differ.
 */
final class StoreDraft implements RecordVisitor, Closeable {
    private final StoreDirectory target;
    private final StoreDirectory draft;
    private final DirectoryLock lock;
    private final Journal journal;

    private StoreDraft(StoreDirectory target, DirectoryLock lock, long after) throws IOException {
        this.target = target;
        this.lock = lock;
        draft = new StoreDirectory(target.unfinished());
        journal = Journal.startAfter(after, draft.journal(), Disk.REAL);
    }

    /** The records to come follow sequence {@code after}. Unless that is 0, the store needs a {@link #base}. */
    static StoreDraft in(Path root, long after) throws IOException {
        StoreDirectory target = checkEmpty(root);
        target.createPrivate(Disk.REAL);
        DirectoryLock lock = target.lock();
        try {
            return new StoreDraft(checkEmpty(root), lock, after);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    static StoreDirectory checkEmpty(Path root) throws IOException {
        StoreDirectory target = new StoreDirectory(root);
        if (!target.isEmpty()) {
            throw new IOException(root + " is not empty; name a new directory");
        }
        return target;
    }

    /** A place for files that are needed only while building. */
    Path scratch() {
        return draft.root();
    }

    void base(SnapshotFile snapshot, long oldStoreId) throws IOException {
        DurableFiles.REAL.createDirectory(draft.base());
        try (SnapshotDraft copy =
                new SnapshotDraft(SnapshotFile.of(draft.base(), snapshot.sequence()), journal.storeId(), Disk.REAL)) {
            snapshot.read(oldStoreId, copy::write);
            copy.publish();
        }
    }

    @Override
    public void visit(JournalRecord record) throws IOException {
        journal.append(record);
    }

    /** A token may have been revoked after the history ends, so all are, unless {@code keepTokens}. */
    NewStore publish(boolean keepTokens) throws IOException {
        journal.close();
        Position position = verifiedEnd();
        List<String> revoked;
        try (HoldfastEngine engine = HoldfastEngine.open(draft.root())) {
            engine.halt().value();
            revoked = keepTokens
                    ? List.of()
                    : engine.listTokens().value().tokens().stream()
                            .map(TokenSummary::name)
                            .toList();
            revoked.forEach(name -> engine.revokeToken(name).value());
            engine.snapshotAndWait();
        }
        for (Path part : List.of(draft.base(), draft.snapshots(), draft.journal())) {
            if (Files.exists(part)) {
                Files.move(part, target.root().resolve(part.getFileName()));
            }
        }
        Disk.REAL.forceDirectory(target.root());
        return new NewStore(
                position.sequence(), Instant.ofEpochMilli(position.timeMs()).toString(), revoked);
    }

    private Position verifiedEnd() throws IOException {
        Verifier.Outcome outcome = Verifier.run(draft, Long.MAX_VALUE, Progress.UNWATCHED);
        if (!outcome.verification().isSound()) {
            throw new IOException("the copied books do not balance: "
                    + outcome.verification().problems().get(0));
        }
        return outcome.position();
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            try {
                journal.close();
            } finally {
                DurableFiles.deleteTree(draft.root());
            }
            Disk.REAL.forceDirectory(target.root());
        }
    }
}
