package io.holdfast.engine.store;

import io.holdfast.engine.state.State;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.Journal;
import io.holdfast.journal.JournalEnd;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.SnapshotFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An open store: locked, recovered from its newest sound snapshot and the journal after it, and ready to append.
 *
 * @param snapshotSequence the last event of the snapshot that recovery started from
 * @param bytesSinceSnapshot the size of the events after it
 */
public record Store(
        StoreDirectory directory,
        DirectoryLock lock,
        State state,
        Position position,
        Journal journal,
        long snapshotSequence,
        long bytesSinceSnapshot)
        implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    public static Store open(Path root, Disk disk) throws IOException {
        JvmSetup.prepare();
        DurableFiles.createDirectory(root);
        DirectoryLock lock = DirectoryLock.tryAcquire(root)
                .orElseThrow(() -> new IOException(root + " is in use by another engine"));
        try {
            return recover(new StoreDirectory(root), lock, disk);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private static Store recover(StoreDirectory directory, DirectoryLock lock, Disk disk) throws IOException {
        DurableFiles.createDirectory(directory.snapshots());
        if (SnapshotFile.list(directory.snapshots()).isEmpty()) {
            Journal.createIfAbsent(directory.journal());
        }
        JournalReader reader = new JournalReader(directory.journal());
        Start start = newestSoundSnapshot(directory, reader.storeId());
        try {
            Replayer replayer = new Replayer(directory.journal(), start.state(), start.position(), event -> {});
            JournalEnd end = reader.readAll(start.position().sequence(), replayer);
            end.tornTail()
                    .ifPresent(tail -> LOG.warn("Passing over {}. Nothing in it was acknowledged as synced.", tail));
            Journal journal = Journal.resume(directory.journal(), end, disk);
            return new Store(
                    directory,
                    lock,
                    start.state(),
                    replayer.position(),
                    journal,
                    start.position().sequence(),
                    replayer.bytes());
        } catch (IOException | RuntimeException e) {
            start.state().close();
            throw e;
        }
    }

    private record Start(State state, Position position) {}

    private static Start newestSoundSnapshot(StoreDirectory directory, long storeId) throws IOException {
        for (SnapshotFile file : SnapshotFile.list(directory.snapshots())) {
            State state = newState();
            try {
                return new Start(state, StateImage.load(file, storeId, state));
            } catch (DamagedException e) {
                state.close();
                LOG.warn("{}. Setting it aside and recovering from what came before.", e.getMessage());
                file.setAside();
            } catch (IOException | RuntimeException e) {
                state.close();
                throw e;
            }
        }
        return new Start(newState(), Position.START);
    }

    private static State newState() {
        State state = new State();
        state.growWithHelpFrom(task -> {
            Thread helper = new Thread(task, "holdfast-memory");
            helper.setDaemon(true);
            helper.start();
        });
        return state;
    }

    @Override
    public void close() throws IOException {
        try (lock;
                state) {
            journal.close();
        }
    }
}
