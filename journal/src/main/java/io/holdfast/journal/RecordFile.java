package io.holdfast.journal;

import static io.holdfast.journal.JournalRecord.HEADER_LENGTH;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The intact records of one journal segment, archived or not, from any offset on. */
public final class RecordFile implements Closeable {
    private static final int READ_BYTES = 64 << 10;

    /** More zeros than this in a row are in no record. */
    private static final int GAP_BYTES = 128 << 10;

    /** How each of an archive's gzip members begins. */
    private static final byte[] MEMBER = {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0};

    private final Path path;
    private final long storeId;
    private final RandomAccessFile file;
    private final boolean archived;
    private final InputStream raw;
    private final CRC32C crc = new CRC32C();
    private final JournalRecord record = new JournalRecord();
    private ByteBuffer window = ByteBuffer.allocate(2 * READ_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private InputStream in;
    private long windowOffset;
    private long recordOffset;
    private int at;
    private int filled;

    private RecordFile(Path path, long storeId, boolean archived) throws IOException {
        this.path = path;
        this.storeId = storeId;
        this.archived = archived;
        file = new RandomAccessFile(path.toFile(), "r");
        raw = new FilterInputStream(new FileInputStream(file.getFD())) {
            @Override
            public void close() {
                // The file outlives each member that is read from it.
            }
        };
        in = raw;
    }

    /** Call {@link #approach} first. */
    public static RecordFile open(Segment segment, long storeId) throws IOException {
        Path queue = segment.file();
        Path archive = segment.archive();
        if (Files.exists(queue)) {
            return new RecordFile(queue, storeId, false);
        } else if (Files.exists(archive)) {
            return new RecordFile(archive, storeId, true);
        }
        throw new DamagedException(
                segment.directory(), "its records are missing, or archived where they cannot be reached");
    }

    public Path path() {
        return path;
    }

    /** Moves to somewhat before the record with a sequence, by bisection. */
    public void approach(long sequence) throws IOException {
        long low = 0;
        for (long high = file.length(); high - low > READ_BYTES; ) {
            long middle = (low + high) >>> 1 & -Integer.BYTES;
            long start = archived ? nextMember(middle, high) : middle;
            JournalRecord probe = start < high ? moveTo(start).next() : null;
            if (probe == null || probe.firstSequence() > sequence) {
                high = middle;
            } else {
                low = archived ? start : recordOffset;
                high = probe.lastSequence() >= sequence ? low : high;
            }
        }
        moveTo(low);
    }

    /** Forgets what was read ahead, which may have been written since. */
    public void refresh() throws IOException {
        if (!archived) {
            moveTo(windowOffset + at);
        }
    }

    /** Valid until the next call; or null where the records end. */
    @Nullable
    public JournalRecord next() throws IOException {
        for (int zeros = 0; zeros < GAP_BYTES && has(HEADER_LENGTH); at += Integer.BYTES) {
            zeros = window.getInt(at) == 0 ? zeros + Integer.BYTES : 0;
            int length = JournalRecord.statedLength(window, at);
            if (length > 0 && has(length) && record.decode(window, at, crc, path) && record.storeId() == storeId) {
                recordOffset = windowOffset + at;
                at += JournalRecord.padded(length);
                return record;
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            in.close();
        }
    }

    /** Where the next member begins, or {@code limit}. */
    private long nextMember(long from, long limit) throws IOException {
        for (long offset = from; offset < limit; offset += READ_BYTES) {
            file.seek(offset);
            byte[] bytes = window.array();
            int count = raw.readNBytes(bytes, 0, READ_BYTES + MEMBER.length);
            for (int i = 0; i + MEMBER.length <= count; i++) {
                if (bytes[i] == MEMBER[0] && Arrays.equals(bytes, i, i + MEMBER.length, MEMBER, 0, MEMBER.length)) {
                    return offset + i;
                }
            }
        }
        return limit;
    }

    private RecordFile moveTo(long offset) throws IOException {
        file.seek(offset);
        windowOffset = offset;
        at = 0;
        filled = 0;
        in.close();
        try {
            in = archived ? new GZIPInputStream(raw, READ_BYTES) : raw;
        } catch (ZipException | EOFException e) {
            throw new DamagedException(path, offset, "its compressed data is broken");
        }
        return this;
    }

    private boolean has(int count) throws IOException {
        if (filled - at >= count) {
            return true;
        } else if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the engine is closing");
        }
        int wanted = count + READ_BYTES;
        ByteBuffer next = window.capacity() >= wanted + Long.BYTES
                ? window
                : ByteBuffer.allocate(wanted + READ_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int passed = Math.min(at, filled);
        System.arraycopy(window.array(), passed, next.array(), 0, filled - passed);
        window = next;
        windowOffset += passed;
        filled -= passed;
        at -= passed;
        try {
            filled += in.readNBytes(window.array(), filled, wanted - filled);
        } catch (ZipException | EOFException e) {
            throw new DamagedException(path, "its compressed data is broken");
        }
        return filled - at >= count;
    }
}
