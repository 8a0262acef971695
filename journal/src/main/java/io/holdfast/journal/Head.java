package io.holdfast.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * The file that names the journal's newest segment, so that losing that segment cannot pass for a shorter journal.
 * Writing it is what commits a new segment.
 *
 * <pre>
 * 0 CRC32C of the rest | 4 format | 8 store id | 16 segment number | 24 synced sequence | 32 spare bytes
 * 40 closed cleanly (1 byte)
 * </pre>
 *
 * @param spareBytes that segment's {@link SegmentWriter#spareBytes}
 */
record Head(long storeId, long segment, long syncedSequence, long spareBytes, boolean closed) {
    private static final int LENGTH = 41;

    static Path file(Path journal) {
        return journal.resolve("HEAD");
    }

    static Head read(Path journal) throws IOException {
        Path file = file(journal);
        if (!Files.exists(file)) {
            throw new DamagedException(file, "it is missing");
        }
        ByteBuffer in;
        try {
            in = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UnreadableException(file, e);
        }
        if (in.remaining() < LENGTH || in.getInt() != checksum(in.array())) {
            throw new DamagedException(file, 0, "its checksum is wrong");
        }
        int format = in.getInt();
        NewerFormatException.check(file, "journal format", format, JournalRecord.FORMAT);
        if (format < 1 || in.capacity() != LENGTH) {
            throw new DamagedException(file, 0, "it is in no known format");
        }
        return new Head(in.getLong(), in.getLong(), in.getLong(), in.getLong(), in.get() != 0);
    }

    void write(Path journal, Disk disk) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(LENGTH).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(0)
                .putInt(JournalRecord.FORMAT)
                .putLong(storeId)
                .putLong(segment)
                .putLong(syncedSequence)
                .putLong(spareBytes);
        out.put((byte) (closed ? 1 : 0)).putInt(0, checksum(out.array()));
        new DurableFiles(disk).replace(file(journal), out.array());
    }

    private static int checksum(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, Integer.BYTES, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
