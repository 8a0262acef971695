package io.holdfast.journal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.zip.CRC32C;

/** Records one after another in a stream, as a backup holds them. */
public final class RecordStream implements RecordVisitor {
    private final OutputStream out;
    private final long storeId;
    private final CRC32C crc = new CRC32C();
    private final byte[] encoded = new byte[JournalRecord.MAX_BYTES];
    private final ByteBuffer buffer = ByteBuffer.wrap(encoded).order(ByteOrder.LITTLE_ENDIAN);

    /** Writes each record that it visits. */
    public RecordStream(OutputStream out, long storeId) {
        this.out = out;
        this.storeId = storeId;
    }

    @Override
    public void visit(JournalRecord record) throws IOException {
        record.encode(buffer, crc, storeId, record.syncedSequence());
        int padded = JournalRecord.padded(buffer.limit());
        Arrays.fill(encoded, buffer.limit(), padded, (byte) 0);
        out.write(encoded, 0, padded);
    }

    /** Visits the records after {@code after} and up to {@code last}, which must all be there, and closes the stream. */
    public static void read(InputStream in, Path name, long storeId, long after, long last, RecordVisitor visitor)
            throws IOException {
        try (SegmentScanner scanner = new SegmentScanner(in, name, OptionalLong.of(storeId))) {
            for (long reached = after; reached < last; ) {
                long offset = scanner.position();
                JournalRecord record = scanner.next();
                if (record == null || record.firstSequence() != reached + 1) {
                    throw new DamagedException(name, offset, "sequence " + (reached + 1) + " is unreadable");
                }
                visitor.visit(record);
                reached = record.lastSequence();
            }
        }
    }
}
