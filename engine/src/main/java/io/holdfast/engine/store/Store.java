package io.holdfast.engine.store;

import io.holdfast.engine.state.State;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.Journal;
import io.holdfast.journal.JvmSetup;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An open store: locked, recovered, and ready to append.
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

    public static Store open(Path root, Disk disk, long segmentBytes) throws IOException {
        JvmSetup.prepare();
        StoreDirectory directory = new StoreDirectory(root);
        directory.createPrivate(disk);
        DirectoryLock lock = directory.lock();
        Recovery recovery = null;
        try {
            prepare(directory, disk);
            recovery = Recovery.of(directory, () -> {
                State state = new State();
                state.growWithHelpFrom(new Toucher());
                return state;
            });
            Journal journal = Journal.resume(directory.journal(), recovery.end(), disk, segmentBytes);
            return new Store(
                    directory,
                    lock,
                    recovery.state(),
                    recovery.position(),
                    journal,
                    recovery.snapshotSequence(),
                    recovery.bytesSinceSnapshot());
        } catch (IOException | RuntimeException e) {
            if (recovery != null) {
                recovery.state().close();
            }
            lock.close();
            throw e;
        }
    }

    private static void prepare(StoreDirectory directory, Disk disk) throws IOException {
        if (Files.exists(directory.unfinished())) {
            throw new IOException(
                    directory.root() + " holds a restore or recovery that did not finish; empty it and run that again");
        }
        new DurableFiles(disk).createDirectory(directory.snapshots());
        if (!directory.hasStore()) {
            Journal.createIfAbsent(directory.journal(), disk);
        }
        // A start that was killed may have made these directories without syncing their names.
        disk.forceDirectory(directory.root());
        Path parent = DurableFiles.parentOf(directory.root());
        if (Files.isReadable(parent)) {
            disk.forceDirectory(parent);
        }
    }

    @Override
    public void close() throws IOException {
        try (lock;
                state) {
            journal.close();
        }
    }
}
