package io.holdfast.engine.ledger.index;

import io.holdfast.journal.DamagedException;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Text;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The intact records of one journal segment, from any offset on; or of an archived one, from its start. */
final class RecordFile implements Closeable {
    // The layout is drawn in JournalRecord.
    private static final int MAGIC = 0x444C4F48;
    private static final int HEADER_LENGTH = 68;
    private static final int READ_BYTES = 64 << 10;

    /** More zeros than this in a row are in no record. */
    private static final int GAP_BYTES = 128 << 10;

    private final Path path;
    private final long storeId;
    private final @Nullable RandomAccessFile queue;
    private final InputStream in;
    private final CRC32C crc = new CRC32C();
    private final JournalRecord record = new JournalRecord();
    private byte[] window = new byte[2 * READ_BYTES];
    private long windowOffset;
    private long recordOffset;
    private int at;
    private int filled;

    private RecordFile(Path path, long storeId, @Nullable RandomAccessFile queue, InputStream in) {
        this.path = path;
        this.storeId = storeId;
        this.queue = queue;
        this.in = in;
    }

    static RecordFile open(Path segment, long storeId) throws IOException {
        Path file = segment.resolve("19700101F.cq4");
        Path archive = segment.resolve("records.gz");
        if (Files.exists(file)) {
            RandomAccessFile queue = new RandomAccessFile(file.toFile(), "r");
            return new RecordFile(file, storeId, queue, new FileInputStream(queue.getFD()));
        } else if (!Files.exists(archive)) {
            throw new DamagedException(segment, "its records are missing, or archived where they cannot be reached");
        }
        InputStream compressed = Files.newInputStream(archive);
        try {
            return new RecordFile(archive, storeId, null, new GZIPInputStream(compressed, READ_BYTES));
        } catch (IOException e) {
            compressed.close();
            throw new DamagedException(archive, "it is not an archive: " + e.getMessage());
        }
    }

    Path path() {
        return path;
    }

    boolean canSeek() {
        return queue != null;
    }

    /** Moves to somewhat before the record with a sequence, by bisection. */
    void approach(long sequence) throws IOException {
        if (queue == null) {
            return;
        }
        long low = 0;
        for (long high = queue.length(); high - low > READ_BYTES; ) {
            long middle = (low + high) >>> 1 & -Integer.BYTES;
            moveTo(middle);
            JournalRecord probe = next();
            if (probe == null || probe.firstSequence() > sequence) {
                high = middle;
            } else {
                low = recordOffset;
                high = probe.lastSequence() >= sequence ? low : high;
            }
        }
        moveTo(low);
    }

    /** Forgets what was read ahead, which may have been written since. */
    void refresh() throws IOException {
        moveTo(windowOffset + at);
    }

    /** Valid until the next call; or null where the records end. */
    @Nullable
    JournalRecord next() throws IOException {
        for (int zeros = 0; zeros < GAP_BYTES && has(HEADER_LENGTH); at += Integer.BYTES) {
            int word = Bytes.getInt(window, at);
            zeros = word == 0 ? zeros + Integer.BYTES : 0;
            if (word == MAGIC && Bytes.getLong(window, at + 16) == storeId && isIntact()) {
                return take();
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        try (queue) {
            in.close();
        }
    }

    private boolean isIntact() throws IOException {
        int length = Bytes.getInt(window, at + 8);
        if (length < 0 || length > JournalRecord.MAX_PAYLOAD_BYTES || !has(HEADER_LENGTH + length)) {
            return false;
        }
        crc.reset();
        crc.update(window, at + 8, HEADER_LENGTH - 8 + length);
        return (int) crc.getValue() == Bytes.getInt(window, at + 4);
    }

    private JournalRecord take() {
        int length = Bytes.getInt(window, at + 8);
        record.versions(
                        Bytes.getUnsignedShort(window, at + 64),
                        Bytes.getUnsignedShort(window, at + 66),
                        Bytes.getUnsignedShort(window, at + 14))
                .origin(Bytes.getInt(window, at + 60), Bytes.getLong(window, at + 40), Bytes.getLong(window, at + 48))
                .entries(
                        Bytes.getLong(window, at + 24),
                        Bytes.getInt(window, at + 56),
                        window,
                        at + HEADER_LENGTH,
                        length);
        recordOffset = windowOffset + at;
        at += (HEADER_LENGTH + length + Integer.BYTES - 1) & -Integer.BYTES;
        return record;
    }

    private void moveTo(long offset) throws IOException {
        if (queue != null) {
            queue.seek(offset);
            windowOffset = offset;
            at = 0;
            filled = 0;
        }
    }

    private boolean has(int count) throws IOException {
        if (filled - at >= count) {
            return true;
        } else if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the engine is closing");
        }
        int wanted = count + READ_BYTES;
        byte[] next = window.length >= wanted + Text.SLACK ? window : new byte[wanted + READ_BYTES];
        int passed = Math.min(at, filled);
        System.arraycopy(window, passed, next, 0, filled - passed);
        window = next;
        windowOffset += passed;
        filled -= passed;
        at -= passed;
        try {
            filled += in.readNBytes(window, filled, wanted - filled);
        } catch (ZipException | EOFException e) {
            throw new DamagedException(path, "its compressed data is broken");
        }
        return filled - at >= count;
    }
}
