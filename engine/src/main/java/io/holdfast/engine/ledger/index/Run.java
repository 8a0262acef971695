package io.holdfast.engine.ledger.index;

import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Output;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * A file of the index, for the events after one sequence and up to another. Its name says which record it ends with, so
 * that it cannot be taken for that of another journal. It is never synced: each bucket has a checksum, which covers the
 * name too. Big-endian, but for the entries.
 *
 * <pre>
 * | for each bucket: offset (4), length (4), CRC32C (4) | the buckets of a {@link Tail} |
 * </pre>
 */
record Run(long after, long last, long mark) {
    private static final Pattern NAME = Pattern.compile("(\\d{18})-(\\d{18})-(\\p{XDigit}{16})\\.1");
    private static final int SLOT_BYTES = 3 * Integer.BYTES;

    static Optional<Run> named(Path file) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        return name.matches()
                ? Optional.of(new Run(
                        Long.parseLong(name.group(1)),
                        Long.parseLong(name.group(2)),
                        Long.parseUnsignedLong(name.group(3), 16)))
                : Optional.empty();
    }

    /** Tells a record from any with the same sequence in a copy of the store that went another way. */
    static long markOf(JournalRecord record) {
        CRC32C crc = new CRC32C();
        crc.update(record.bytes(), record.offset(), record.length());
        return crc.getValue() << Integer.SIZE ^ record.timeMs();
    }

    /** The suffix is the version of the format. */
    String name() {
        return String.format(Locale.ROOT, "%018d-%018d-%016x.1", after, last, mark);
    }

    void write(Tail tail, Path directory) throws IOException {
        DurableFiles.REAL.createDirectory(directory);
        Path draft = directory.resolve("draft");
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft), 64 << 10))) {
            int offset = Tail.BUCKETS * SLOT_BYTES;
            for (int number = 0; number < Tail.BUCKETS; number++) {
                out.writeInt(offset);
                out.writeInt(tail.bucket(number).length());
                out.writeInt(checksum(number, tail.bucket(number)));
                offset += tail.bucket(number).length();
            }
            for (int number = 0; number < Tail.BUCKETS; number++) {
                out.write(tail.bucket(number).bytes(), 0, tail.bucket(number).length());
            }
        }
        Files.move(draft, directory.resolve(name()), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Reads a bucket, and returns whether it is intact. */
    boolean read(RandomAccessFile file, int number, Output bucket) throws IOException {
        ByteBuffer slot = ByteBuffer.allocate(SLOT_BYTES);
        file.seek((long) number * SLOT_BYTES);
        file.readFully(slot.array());
        int offset = slot.getInt();
        int length = slot.getInt();
        if (offset < 0 || length < 0 || length > file.length() - offset) {
            return false;
        }
        bucket.clear();
        bucket.claim(length);
        file.seek(offset);
        file.readFully(bucket.bytes(), 0, length);
        return checksum(number, bucket) == slot.getInt();
    }

    private int checksum(int number, Output bucket) {
        CRC32C crc = new CRC32C();
        crc.update(ByteBuffer.allocate(4 * Long.BYTES)
                .putLong(after)
                .putLong(last)
                .putLong(mark)
                .putLong(number)
                .array());
        crc.update(bucket.bytes(), 0, bucket.length());
        return (int) crc.getValue();
    }
}
