package io.holdfast.journal;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.RollCycles;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueue;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;

/** Appends encoded records to a new Chronicle queue. One thread at a time. */
final class SegmentWriter implements Closeable {
    /** A Chronicle record may be a quarter of this. */
    private static final int BLOCK_BYTES = 16 << 20;

    /** With this many index entries this far apart, a segment never needs a second index among its records. */
    private static final int INDEX_SPAN = 4096;

    private static final int PAGE_BYTES = 4096;
    private static final int FRAMING_BYTES = 64;
    private static final int SMALL_RECORD_BYTES = 16 << 10;
    private static final int AHEAD_BYTES = 256 << 10;

    private final Segment segment;
    private final Disk disk;
    private final SingleChronicleQueue queue;
    private final ExcerptAppender appender;
    private final FileChannel channel;
    private final ByteBuffer record;
    private final Bytes<ByteBuffer> recordBytes;
    private final ByteBuffer zeros = ByteBuffer.allocateDirect(AHEAD_BYTES);
    private long position;
    private long preparedTo;

    /** {@code record} is the buffer in which each record will be found. */
    SegmentWriter(Segment segment, Disk disk, ByteBuffer record) throws IOException {
        this.segment = segment;
        this.disk = disk;
        this.record = record;
        DurableFiles.createDirectory(segment.directory());
        queue = SingleChronicleQueueBuilder.binary(segment.directory())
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
            appendRecord();
            channel = FileChannel.open(segment.file(), StandardOpenOption.WRITE);
        } catch (IOException | RuntimeException e) {
            queue.close();
            throw e;
        }
    }

    Segment segment() {
        return segment;
    }

    long length() {
        return position;
    }

    void append() throws IOException {
        prepare(record.limit() + FRAMING_BYTES);
        appendRecord();
    }

    /** Chronicle's own sync is asynchronous and swallows errors, so this goes to the file itself. */
    void force() throws IOException {
        disk.force(channel, segment.file());
    }

    /** Makes the queue's files and their names durable. */
    void forceAll() throws IOException {
        force();
        for (Path file : DurableFiles.list(segment.directory())) {
            DurableFiles.force(file);
        }
        DurableFiles.force(segment.directory());
    }

    private void appendRecord() {
        // Whole and already encoded: an exception inside writingDocument() would commit half a record.
        appender.writeBytes(recordBytes.readPositionRemaining(0, record.limit()));
        position = requireNonNull(appender.wire()).bytes().writePosition();
    }

    /**
     * Writes zeros where Chronicle is about to write through its mapping. A full disk is then an exception here and
     * not a crash there. It also keeps the page cache's units as small as the records: left to itself, Linux maps the
     * file in units of up to 2 MiB and writes a whole one at every sync.
     */
    private void prepare(int length) throws IOException {
        long needed = position + length;
        if (needed <= preparedTo) {
            return;
        }
        // A sync is faster on blocks that an earlier one allocated. For large records that does not repay writing
        // twice.
        boolean small = length <= SMALL_RECORD_BYTES;
        long target = (needed + (small ? AHEAD_BYTES : 0) + PAGE_BYTES - 1) & -PAGE_BYTES;
        int step = small ? PAGE_BYTES : AHEAD_BYTES;
        preparedTo = Math.max(preparedTo, position);
        while (preparedTo < target) {
            int count = (int) Math.min(step - preparedTo % step, target - preparedTo);
            preparedTo += channel.write(zeros.clear().limit(count), preparedTo);
        }
    }

    @Override
    public void close() throws IOException {
        try (channel;
                queue) {
            appender.close();
        }
    }
}
