package io.holdfast.engine.store;

import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Where a store keeps what. */
public record StoreDirectory(Path root) {
    private static final Set<String> NOT_CONTENT = Set.of("lock", "lost+found");

    /** Refuses a directory that has no store in it. */
    public static StoreDirectory existing(Path root) throws IOException {
        StoreDirectory directory = new StoreDirectory(root);
        if (!directory.hasStore()) {
            throw new IOException(root + " is not a Holdfast data directory");
        }
        return directory;
    }

    public Path journal() {
        return root.resolve("journal");
    }

    public Path snapshots() {
        return root.resolve("snapshots");
    }

    /** Holds the snapshot that the journal begins after, if the history before it was lost. It is never deleted. */
    public Path base() {
        return root.resolve("base");
    }

    /** Where a restore or a recovery builds the store, before it moves it up. */
    public Path unfinished() {
        return root.resolve("unfinished");
    }

    public Optional<SnapshotFile> baseSnapshot() throws IOException {
        return SnapshotFile.list(base()).stream().findFirst();
    }

    /** The sequence that the journal begins after. */
    public long baseSequence() throws IOException {
        return baseSnapshot().map(SnapshotFile::sequence).orElse(0L);
    }

    public boolean hasStore() throws IOException {
        return JournalReader.exists(journal())
                || !SnapshotFile.list(snapshots()).isEmpty()
                || baseSnapshot().isPresent();
    }

    public boolean isEmpty() throws IOException {
        return DurableFiles.list(root).stream()
                .allMatch(entry -> NOT_CONTENT.contains(entry.getFileName().toString()));
    }

    public DirectoryLock lock() throws IOException {
        return DirectoryLock.tryAcquire(root).orElseThrow(() -> new IOException(root + " is in use by another engine"));
    }

    /**
     * Creates the directory if there is none, and closes it to other users. One that has other things in it and no store,
     * such as a home directory, keeps its mode; what the store puts there is private by itself.
     */
    public void createPrivate(Disk disk) throws IOException {
        new DurableFiles(disk).createDirectory(root);
        boolean isOwn =
                isEmpty() || (hasStore() && DurableFiles.list(root).stream().allMatch(StoreDirectory::isOwnEntry));
        try {
            if (isOwn && !Files.getPosixFilePermissions(root).equals(DurableFiles.PRIVATE_DIRECTORY)) {
                Files.setPosixFilePermissions(root, DurableFiles.PRIVATE_DIRECTORY);
            }
        } catch (FileSystemException e) {
            LoggerFactory.getLogger(StoreDirectory.class)
                    .warn("{} belongs to another user, so its mode stays. The store's own files are private.", root);
        }
    }

    private static boolean isOwnEntry(Path entry) {
        String name = entry.getFileName().toString();
        return NOT_CONTENT.contains(name)
                || name.matches("journal|snapshots|base|index|webhooks\\.json|admin\\.token|server\\.json");
    }
}
