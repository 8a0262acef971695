package io.holdfast.journal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.RollCycles;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueue;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;
import net.openhft.chronicle.wire.DocumentContext;

/** Appends encoded records to a new Chronicle queue. One thread at a time. */
final class ChronicleSegment implements SegmentWriter {
    /** A Chronicle record may be a quarter of this. */
    private static final int BLOCK_BYTES = 16 << 20;

    /** With this many index entries this far apart, a segment never needs a second index among its records. */
    private static final int INDEX_SPAN = 4096;

    /** Over twice the largest commit, and less than the length that Chronicle gives a new file. */
    private static final int SPARE_BYTES = BLOCK_BYTES;

    private static final int PAGE_BYTES = 4096;
    private static final int FRAMING_BYTES = 64;
    private static final int SMALL_RECORD_BYTES = 4096;
    /** Larger ones mean full load, when writing every page twice costs more than it saves. */
    private static final int MEDIUM_RECORD_BYTES = 24 << 10;

    private static final int AHEAD_BYTES = 64 << 10;

    private final Path file;
    private final Disk disk;
    private final SingleChronicleQueue queue;
    private final ExcerptAppender appender;
    private final RandomAccessFile sparseFile;
    private final FileChannel channel;
    private final ByteBuffer record;
    private final Bytes<ByteBuffer> recordBytes;
    private final ByteBuffer zeros = ByteBuffer.allocateDirect(PAGE_BYTES);
    private long position;
    private long fileLength;
    private long preparedTo;
    private long droppedTo;

    ChronicleSegment(Path file, Disk disk, ByteBuffer record) throws IOException {
        this.file = file;
        this.disk = disk;
        this.record = record;
        queue = SingleChronicleQueueBuilder.binary(DurableFiles.parentOf(file))
                .rollCycle(RollCycles.FAST_DAILY)
                // A stopped clock means no rolls, so no end-of-file marker to lose and no order of files to get wrong.
                .timeProvider(() -> 0)
                .blockSize(BLOCK_BYTES)
                .indexCount(INDEX_SPAN)
                .indexSpacing(INDEX_SPAN)
                .build();
        appender = queue.createAppender();
        // The engine hands the journal from thread to thread, with a memory barrier each time.
        appender.singleThreadedCheckDisabled(true);
        recordBytes = Bytes.wrapForRead(record.duplicate().clear());
        recordBytes.singleThreadedCheckDisabled(true);
        try {
            appendThroughMapping();
            sparseFile = new RandomAccessFile(file.toFile(), "rw");
            channel = sparseFile.getChannel();
        } catch (IOException | RuntimeException e) {
            queue.close();
            throw e;
        }
    }

    @Override
    public long length() {
        return position;
    }

    @Override
    public long spareBytes() {
        return SPARE_BYTES;
    }

    @Override
    public void append() throws IOException {
        growTo(position + record.limit() + FRAMING_BYTES + SPARE_BYTES);
        if (record.limit() <= MEDIUM_RECORD_BYTES) {
            prepare(position + record.limit() + FRAMING_BYTES);
        }
        if (record.limit() > SMALL_RECORD_BYTES) {
            appendThroughFile();
        } else {
            appendThroughMapping();
        }
    }

    /** Chronicle's own sync is asynchronous and swallows errors, so this goes to the file itself. */
    @Override
    public void force() throws IOException {
        disk.force(channel, file);
        // Far enough behind that Chronicle has unmapped them.
        if (position - droppedTo > 3L * BLOCK_BYTES) {
            PageCache.dropInBackground(file, droppedTo, BLOCK_BYTES);
            droppedTo += BLOCK_BYTES;
        }
    }

    /** Grows the file by the steps that Chronicle would take a little later, so it costs no call that was not due. */
    private void growTo(long end) throws IOException {
        if (end > fileLength) {
            fileLength = sparseFile.length();
            if (end > fileLength) {
                fileLength += BLOCK_BYTES;
                sparseFile.setLength(fileLength);
            }
        }
    }

    private void appendThroughMapping() {
        // Whole and already encoded: an exception inside writingDocument() would commit half a record.
        appender.writeBytes(recordBytes.readPositionRemaining(0, record.limit()));
        position = requireNonNull(appender.wire()).bytes().writePosition();
    }

    /**
     * Puts the bytes in place with one write, and then has Chronicle frame them. Each page dirtied through the mapping
     * would cost a fault, and then at the sync an interrupt to every other core.
     */
    private void appendThroughFile() throws IOException {
        int length = record.limit();
        long start = ((position + Integer.BYTES - 1) & -Integer.BYTES) + Integer.BYTES;
        // Chronicle clears the word after a record, so that page must exist too.
        record.limit(length + Long.BYTES).putLong(length, 0);
        while (record.hasRemaining()) {
            channel.write(record, start + record.position());
        }
        try (DocumentContext document = appender.writingDocument()) {
            Bytes<?> queued = requireNonNull(document.wire()).bytes();
            if (queued.writePosition() != start) {
                document.rollbackOnClose();
                throw new IOException("Chronicle starts a record at " + queued.writePosition() + ", not " + start);
            }
            queued.writeSkip(length);
        }
        position = start + length;
    }

    /**
     * Writes zeros ahead of Chronicle's mapping, a page at a time. A full disk is then an exception here and not a crash
     * there, and a sync finds its blocks allocated. It also keeps the page cache's units small: left to itself, Linux
     * maps the file in units of up to 2 MiB, and writes a whole one at every sync.
     */
    private void prepare(long end) throws IOException {
        preparedTo = Math.max(preparedTo, position);
        if (end > preparedTo) {
            while (preparedTo < end + AHEAD_BYTES) {
                preparedTo +=
                        channel.write(zeros.clear().limit(PAGE_BYTES - (int) (preparedTo % PAGE_BYTES)), preparedTo);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (sparseFile;
                queue) {
            appender.close();
        }
    }
}
