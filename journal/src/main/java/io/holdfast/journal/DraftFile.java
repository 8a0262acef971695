package io.holdfast.journal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** A private file that is written under a draft's name, and published whole or not at all. */
public final class DraftFile extends OutputStream {
    static final String SUFFIX = ".draft";

    /** Small, frequent syncs keep the journal's own from queueing behind a large one. */
    private static final int SYNC_BYTES = 512 << 10;

    private final Path file;
    private final Path draft;
    private final Disk disk;
    private final FileChannel out;
    private int unsyncedBytes;

    public DraftFile(Path file, Disk disk) throws IOException {
        this.file = file;
        this.disk = disk;
        draft = file.resolveSibling(file.getFileName() + SUFFIX);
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
            unsyncedBytes = 0;
        }
    }

    public void publish() throws IOException {
        disk.force(out, draft);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        disk.forceDirectory(DurableFiles.parentOf(file));
    }

    /** Discards the draft unless it was published. */
    @Override
    public void close() throws IOException {
        out.close();
        Files.deleteIfExists(draft);
    }
}
