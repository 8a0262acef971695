package io.holdfast.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The writing end of the log. One thread at a time may use it, under a {@link DirectoryLock}. After any exception it
 * may only be closed: a sync that failed has dropped its pages, and a second one would report success.
 */
public final class Journal implements Closeable {
    public static final long SEGMENT_BYTES = 1L << 30;
    private static final long NEW_SEGMENT_BYTES = 1 << 20;

    private final Path directory;
    private final Disk disk;
    private final long storeId;
    private final long segmentBytes;
    private final CRC32C crc = new CRC32C();
    private final JournalRecord seal = new JournalRecord();
    private final ByteBuffer encoded =
            ByteBuffer.allocateDirect(JournalRecord.MAX_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private Segment segment;
    private SegmentWriter writer;
    private long lastSequence;
    private long sealedSequence;
    private long syncedLength;
    private volatile long syncedSequence;
    private boolean failed;

    private Journal(Path directory, Disk disk, Head head, long synced, long segmentBytes) throws IOException {
        this.directory = directory;
        this.disk = disk;
        this.storeId = head.storeId();
        this.segmentBytes = segmentBytes;
        lastSequence = synced;
        syncedSequence = synced;
        segment = Segment.of(directory, head.segment() + 1, synced + 1);
        writer = createSegment();
    }

    /** Makes an empty journal if there is none. */
    public static void createIfAbsent(Path directory, Disk disk) throws IOException {
        if (!JournalReader.exists(directory)) {
            new DurableFiles(disk).createDirectory(directory);
            new Head(new SecureRandom().nextLong(), 0, 0, 0, true).write(directory, disk);
        }
    }

    /** Makes the journal of a new store, whose first record will follow sequence {@code after}. */
    public static Journal startAfter(long after, Path directory, Disk disk) throws IOException {
        createIfAbsent(directory, disk);
        return resume(directory, new JournalEnd(after, after, Optional.empty()), disk);
    }

    /**
     * Continues a journal that has just been read to its end, always in a new segment. Records above the synced point
     * may have been acknowledged, yet may exist only in the page cache, so they are written again.
     */
    public static Journal resume(Path directory, JournalEnd end, Disk disk) throws IOException {
        return resume(directory, end, disk, SEGMENT_BYTES);
    }

    /** Starts a new segment whenever one has reached {@code segmentBytes}. */
    public static Journal resume(Path directory, JournalEnd end, Disk disk, long segmentBytes) throws IOException {
        JvmSetup.prepare();
        JournalReader reader = new JournalReader(directory);
        discardUncommittedSegments(directory, reader.head(), disk);
        Journal journal = new Journal(directory, disk, reader.head(), end.syncedSequence(), segmentBytes);
        try {
            if (end.lastSequence() > end.syncedSequence()) {
                reader.read(end.syncedSequence(), end.lastSequence(), journal::write);
            }
            journal.commitSegment();
            return journal;
        } catch (IOException | RuntimeException e) {
            journal.writer.close();
            throw e;
        }
    }

    /** A crash can leave a segment that HEAD never named. It holds only copies. */
    private static void discardUncommittedSegments(Path directory, Head head, Disk disk) throws IOException {
        for (Segment segment : Segment.list(directory)) {
            if (segment.number() > head.segment()) {
                DurableFiles.deleteTree(segment.directory());
            }
        }
        disk.forceDirectory(directory);
    }

    public long storeId() {
        return storeId;
    }

    /** Any thread may ask. Readers beside a running engine must stop here. */
    public long syncedSequence() {
        return syncedSequence;
    }

    /** Writes a record to the page cache. */
    public void append(JournalRecord record) throws IOException {
        begin();
        if (writer.length() >= segmentBytes) {
            force();
            writer.close();
            segment = Segment.of(directory, segment.number() + 1, lastSequence + 1);
            writer = createSegment();
            commitSegment();
        }
        write(record);
        failed = false;
    }

    /** Returns once all that was appended is on disk. */
    public void sync() throws IOException {
        begin();
        force();
        failed = false;
    }

    /** Syncs, and records that fact, so that later damage to the last record cannot pass for a torn write. */
    public void seal() throws IOException {
        if (sealedSequence < lastSequence) {
            begin();
            force();
            encodeSeal();
            writer.append();
            writer.force();
            failed = false;
        }
    }

    @Override
    public void close() throws IOException {
        SegmentWriter last = writer;
        try (last) {
            if (!failed) {
                sync();
                failed = true;
                writeHead(true);
            }
        }
    }

    private void begin() {
        if (failed) {
            throw new IllegalStateException("the journal has failed or is closed");
        }
        failed = true;
    }

    private void write(JournalRecord record) throws IOException {
        if (record.firstSequence() != lastSequence + 1) {
            throw new IllegalArgumentException(
                    "sequence " + record.firstSequence() + " does not follow " + lastSequence);
        }
        record.encode(encoded, crc, storeId, syncedSequence);
        writer.append();
        lastSequence = record.lastSequence();
    }

    private void force() throws IOException {
        if (syncedSequence < lastSequence) {
            writer.force();
            // A cut in so long a stretch could leave all the spare bytes that the sync before it promised.
            boolean outranSpare = writer.spareBytes() > 0 && writer.length() - syncedLength > writer.spareBytes() / 2;
            syncedLength = writer.length();
            syncedSequence = lastSequence;
            if (outranSpare) {
                writeHead(false);
            }
        }
    }

    private void writeHead(boolean closed) throws IOException {
        new Head(storeId, segment.number(), syncedSequence, writer.spareBytes(), closed).write(directory, disk);
    }

    /** Every segment opens with a seal, which makes Chronicle create its file. */
    private SegmentWriter createSegment() throws IOException {
        // Chronicle writes the file's header through its mapping, where a full disk would crash the JVM.
        if (disk.usableBytes(directory) < NEW_SEGMENT_BYTES) {
            throw new IOException("the disk under " + directory + " is full");
        }
        encodeSeal();
        new DurableFiles(disk).createDirectory(segment.directory());
        return disk.createSegment(segment.file(), encoded);
    }

    private void encodeSeal() {
        seal.entries(lastSequence + 1, 0, seal.bytes(), 0, 0).encode(encoded, crc, storeId, syncedSequence);
        sealedSequence = syncedSequence;
    }

    private void commitSegment() throws IOException {
        new DurableFiles(disk).forceFilesIn(segment.directory());
        syncedSequence = lastSequence;
        syncedLength = writer.length();
        writeHead(false);
        Files.createFile(segment.commitMark());
        disk.forceDirectory(segment.directory());
    }
}
