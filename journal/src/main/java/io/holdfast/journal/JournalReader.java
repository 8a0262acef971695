package io.holdfast.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Reads a journal without changing it, and proves that what it reads has no gap. */
public final class JournalReader {
    private final Path directory;
    private final Head head;
    private final List<Segment> segments;

    public JournalReader(Path directory) throws IOException {
        this.directory = directory;
        // Before HEAD is read, since an engine may be moving it on.
        List<Segment> committed = Segment.list(directory).stream()
                .filter(segment -> Files.exists(segment.commitMark()))
                .toList();
        head = Head.read(directory);
        for (Segment segment : committed) {
            if (segment.number() > head.segment()) {
                throw new DamagedException(Head.file(directory), "it is older than " + segment.directory());
            }
        }
        segments = Segment.list(directory).stream()
                .filter(segment -> segment.number() <= head.segment())
                .toList();
        if (head.segment()
                != (segments.isEmpty() ? 0 : segments.get(segments.size() - 1).number())) {
            throw new DamagedException(directory, "its newest segment, number " + head.segment() + ", is missing");
        }
    }

    public static boolean exists(Path directory) throws IOException {
        return Files.exists(Head.file(directory)) || !Segment.list(directory).isEmpty();
    }

    public long storeId() {
        return head.storeId();
    }

    List<Segment> segments() {
        return segments;
    }

    Head head() {
        return head;
    }

    /** Visits every record after sequence {@code after}, which must be known to be synced. No engine may be writing. */
    public JournalEnd readAll(long after, RecordVisitor visitor) throws IOException {
        return read(after, head.closed() ? Math.max(head.syncedSequence(), after) : Long.MAX_VALUE, visitor);
    }

    /** Visits the records after {@code after} and up to {@code last}. If that is synced, an engine may be writing. */
    public JournalEnd read(long after, long last, RecordVisitor visitor) throws IOException {
        int index = segments.size() - 1;
        while (index >= 0 && segments.get(index).firstSequence() > after + 1) {
            index--;
        }
        if (index < 0 && (!segments.isEmpty() || after > 0)) {
            throw new DamagedException(directory, "the segment with sequence " + (after + 1) + " is missing");
        }
        JournalEnd end = new JournalEnd(0, 0, Optional.empty());
        for (; index >= 0 && index < segments.size() && segments.get(index).firstSequence() - 1 <= last; index++) {
            long segmentEnd =
                    index + 1 < segments.size() ? segments.get(index + 1).firstSequence() - 1 : Long.MAX_VALUE;
            end = readSegment(segments.get(index), after, Math.min(last, segmentEnd), visitor);
        }
        return end;
    }

    JournalEnd readSegment(Segment segment, long after, long last, RecordVisitor visitor) throws IOException {
        long reached = segment.firstSequence() - 1;
        long synced = last == Long.MAX_VALUE ? Math.max(head.syncedSequence(), after) : last;
        long intactTo = 0;
        boolean broken = false;
        LengthCheck length = new LengthCheck(head);
        try (SegmentScanner scanner = segment.scan(OptionalLong.of(head.storeId()))) {
            JournalRecord record;
            while (reached < last && (record = scanner.next()) != null) {
                synced = Math.max(synced, record.syncedSequence());
                length.pass(record, scanner.position());
                broken |= record.firstSequence() != reached + 1;
                if (!broken) {
                    if (record.count() > 0 && record.firstSequence() > after) {
                        visitor.visit(record);
                    }
                    reached = record.lastSequence();
                    intactTo = scanner.position();
                }
            }
            if (reached < synced) {
                throw new DamagedException(
                        segment.readablePath(),
                        intactTo,
                        "sequence " + (reached + 1) + " is unreadable, and the journal was synced up to " + synced);
            }
            if (last == Long.MAX_VALUE) {
                length.check(segment.readablePath(), scanner.bytesRead());
            }
            boolean torn = reached < last && scanner.debrisEnd() > intactTo;
            return new JournalEnd(
                    reached,
                    synced,
                    torn
                            ? Optional.of(
                                    new JournalEnd.TornTail(segment.file(), intactTo, scanner.debrisEnd() - intactTo))
                            : Optional.empty());
        }
    }
}
