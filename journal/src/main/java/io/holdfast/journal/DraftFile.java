package io.holdfast.journal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/** A private file that is written under a draft's name, and published whole or not at all. */
public final class DraftFile extends OutputStream {
    static final String SUFFIX = ".draft";

    /** Small, frequent syncs keep the journal's own from queueing behind a large one. */
    private static final int SYNC_BYTES = 512 << 10;

    private final Path file;
    private final Path draft;
    private final boolean replaces;
    private final Disk disk;
    private final FileChannel out;
    private int unsyncedBytes;

    /** Replaces any file of that name. Only for the holder of a {@link DirectoryLock}, since the draft's name is fixed. */
    public DraftFile(Path file, Disk disk) throws IOException {
        this(file, file.resolveSibling(file.getFileName() + SUFFIX), true, disk);
    }

    /** For a directory that others may write to: it shares no draft with them, and never replaces a file. */
    public static DraftFile ofNew(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a directory; name a new file");
        } else if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(file);
        } else if (!Files.isDirectory(DurableFiles.parentOf(file))) {
            throw new IOException("cannot write " + file + ": there is no directory " + DurableFiles.parentOf(file));
        }
        Path draft = file.resolveSibling(file.getFileName() + "." + UUID.randomUUID() + SUFFIX);
        // No later run will reuse this name, so an interrupt must not leave it behind.
        draft.toFile().deleteOnExit();
        return new DraftFile(file, draft, false, Disk.REAL);
    }

    private DraftFile(Path file, Path draft, boolean replaces, Disk disk) throws IOException {
        this.file = file;
        this.draft = draft;
        this.replaces = replaces;
        this.disk = disk;
        Files.deleteIfExists(draft);
        out = FileChannel.open(
                draft,
                Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        write(ByteBuffer.wrap(bytes, offset, length));
    }

    void write(ByteBuffer bytes) throws IOException {
        unsyncedBytes += bytes.remaining();
        disk.write(out, bytes, draft);
        if (unsyncedBytes >= SYNC_BYTES) {
            disk.force(out, draft);
            disk.uncache(draft);
            unsyncedBytes = 0;
        }
    }

    public void publish() throws IOException {
        disk.force(out, draft);
        if (!replaces) {
            claimName();
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        disk.forceDirectory(DurableFiles.parentOf(file));
    }

    /** A rename cannot be told to refuse, and not every disk that takes a backup has hard links. */
    private void claimName() throws IOException {
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException e) {
            throw taken(file);
        }
    }

    private static IOException taken(Path file) {
        return new IOException(file + " exists already; name a new file");
    }

    /** Discards the draft unless it was published. */
    @Override
    public void close() throws IOException {
        out.close();
        Files.deleteIfExists(draft);
    }
}
