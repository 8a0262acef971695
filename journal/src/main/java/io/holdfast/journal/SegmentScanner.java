package io.holdfast.journal;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.zip.CRC32C;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the intact records in a segment's file, by their magic number and checksum. A Chronicle tailer would stop at
 * the first hole, and so could not tell a torn tail from damage with synced records behind it.
 */
final class SegmentScanner implements Closeable {
    private static final int READ_BYTES = 256 << 10;
    private static final int SLACK = Long.BYTES;

    private final Path file;

    private final InputStream in;
    private final CRC32C crc = new CRC32C();
    private final JournalRecord record = new JournalRecord();
    private ByteBuffer window = ByteBuffer.allocate(2 * READ_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private OptionalLong storeId;
    private long windowOffset;
    private int at;
    private int filled;
    private long debrisEnd;

    SegmentScanner(InputStream in, Path file, OptionalLong storeId) {
        this.in = in;
        this.file = file;
        this.storeId = storeId;
    }

    /** The next intact record of this store, valid until the next call; or null at the end of the file. */
    @Nullable
    JournalRecord next() throws IOException {
        while (has(JournalRecord.HEADER_LENGTH)) {
            int word = window.getInt(at);
            int length = JournalRecord.statedLength(window, at);
            if (length > 0 && has(length) && record.decode(window, at, crc, file)) {
                storeId = storeId.isPresent() ? storeId : OptionalLong.of(record.storeId());
                if (record.storeId() == storeId.getAsLong()) {
                    at += JournalRecord.padded(length);
                    return record;
                }
            }
            at += Integer.BYTES;
            if (word != 0) {
                debrisEnd = position();
            }
        }
        return null;
    }

    /** Where the search for the next record starts. */
    long position() {
        return windowOffset + at;
    }

    /** The file's length, once {@link #next} has met its end. */
    long bytesRead() {
        return windowOffset + filled;
    }

    /** The end of the last bytes that were neither zero nor part of a record. */
    long debrisEnd() {
        return debrisEnd;
    }

    private boolean has(int count) throws IOException {
        if (filled - at >= count) {
            return true;
        }
        int needed = count + READ_BYTES + SLACK;
        ByteBuffer next = window.capacity() >= needed
                ? window
                : ByteBuffer.allocate(2 * needed).order(ByteOrder.LITTLE_ENDIAN);
        int kept = Math.min(at, filled);
        System.arraycopy(window.array(), kept, next.array(), 0, filled - kept);
        window = next;
        windowOffset += kept;
        filled -= kept;
        at -= kept;
        while (filled - at < count) {
            int read = readMore();
            if (read < 0) {
                return false;
            }
            filled += read;
        }
        return true;
    }

    /** Compressed data ends where it breaks, and the caller says which records are missing. */
    private int readMore() throws IOException {
        try {
            return in.read(window.array(), filled, Math.min(READ_BYTES, window.capacity() - SLACK - filled));
        } catch (ZipException | EOFException e) {
            return -1;
        } catch (IOException e) {
            throw new UnreadableException(file, bytesRead(), e);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
