package io.holdfast.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes a {@link SnapshotFile}, and publishes it whole or not at all. */
public final class SnapshotDraft implements Closeable {
    private final DraftFile out;
    private final ByteBuffer prefix =
            ByteBuffer.allocate(SnapshotFile.PREFIX_LENGTH).order(ByteOrder.LITTLE_ENDIAN);
    private long blocks;

    public SnapshotDraft(SnapshotFile file, long storeId, Disk disk) throws IOException {
        out = new DraftFile(file.path(), disk);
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
        out.write(prefix.clear()
                .putInt(block.remaining())
                .putInt(SnapshotFile.checksum(block, blocks++))
                .flip());
        out.write(block);
    }

    public void publish() throws IOException {
        write(ByteBuffer.allocate(0));
        out.publish();
    }

    /** Discards the snapshot unless it was published. */
    @Override
    public void close() throws IOException {
        out.close();
    }
}
