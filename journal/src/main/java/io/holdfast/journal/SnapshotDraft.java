package io.holdfast.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes a {@link SnapshotFile} under a draft's name, and publishes it whole or not at all. */
public final class SnapshotDraft implements Closeable {
    /** Small, frequent syncs keep the journal's own from queueing behind a large one. */
    private static final int SYNC_BYTES = 512 << 10;

    private final SnapshotFile file;
    private final Path draft;
    private final Disk disk;
    private final FileChannel out;
    private final ByteBuffer prefix =
            ByteBuffer.allocate(SnapshotFile.PREFIX_LENGTH).order(ByteOrder.LITTLE_ENDIAN);
    private long blocks;
    private int unsyncedBytes;

    public SnapshotDraft(SnapshotFile file, long storeId, Disk disk) throws IOException {
        this.file = file;
        this.disk = disk;
        draft = DurableFiles.draftOf(file.path());
        out = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
        ByteBuffer header =
                ByteBuffer.allocate(2 * Integer.BYTES + 2 * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.putInt(SnapshotFile.MAGIC)
                .putInt(SnapshotFile.FORMAT)
                .putLong(storeId)
                .putLong(file.sequence());
        try {
            write(header.flip());
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    public void write(ByteBuffer block) throws IOException {
        unsyncedBytes += block.remaining();
        prefix.clear()
                .putInt(block.remaining())
                .putInt(SnapshotFile.checksum(block, blocks++))
                .flip();
        ByteBuffer[] parts = {prefix, block};
        while (prefix.hasRemaining() || block.hasRemaining()) {
            out.write(parts);
        }
        if (unsyncedBytes >= SYNC_BYTES) {
            disk.force(out, draft);
            unsyncedBytes = 0;
        }
    }

    public void publish() throws IOException {
        write(ByteBuffer.allocate(0));
        disk.force(out, draft);
        DurableFiles.publish(draft, file.path());
    }

    /** Discards the snapshot unless it was published. */
    @Override
    public void close() throws IOException {
        out.close();
        Files.deleteIfExists(draft);
    }
}
