package io.holdfast.journal;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads all that is intact in a damaged journal, changing nothing. It trusts the records over HEAD. */
public final class JournalSalvage {
    /** Sequences that are all there. */
    public record Run(long first, long last) {}

    private final Set<String> damage = new LinkedHashSet<>();
    private final List<Run> runs = new ArrayList<>();
    private final NavigableMap<Long, String> gaps = new TreeMap<>();
    private List<Segment> segments = List.of();
    private OptionalLong storeId = OptionalLong.empty();
    private long syncedSequence;
    private boolean endKnown;

    /** Only if it names the newest segment. */
    private Optional<Head> head = Optional.empty();

    private JournalSalvage() {}

    /** A journal that begins after sequence {@code base} is not missing what came before. */
    public static JournalSalvage survey(Path directory, long base) throws IOException {
        JournalSalvage salvage = new JournalSalvage();
        try {
            salvage.segments = Segment.list(directory);
            Head head = Head.read(directory);
            salvage.storeId = OptionalLong.of(head.storeId());
            salvage.syncedSequence = head.syncedSequence();
            salvage.head = Optional.of(new JournalReader(directory).head());
            salvage.endKnown = head.closed();
        } catch (IOException e) {
            salvage.damage.add(UnreadableException.describe(directory, e));
        }
        salvage.segments.forEach(
                segment -> salvage.syncedSequence = Math.max(salvage.syncedSequence, segment.firstSequence() - 1));
        salvage.gaps.put(base + 1, directory + " is damaged");
        salvage.read(salvage::extendRuns);
        salvage.reportGaps();
        return salvage;
    }

    /** Empty if neither HEAD nor any record is left to say. */
    public OptionalLong storeId() {
        return storeId;
    }

    /** False if HEAD or the end of the newest segment is gone, so that there may have been events that nothing tells of. */
    public boolean isEndKnown() {
        return endKnown;
    }

    /** In rising order. */
    public List<Run> runs() {
        return List.copyOf(runs);
    }

    /** Each fault, with its place. */
    public List<String> damage() {
        return List.copyOf(damage);
    }

    /** The last sequence that is known to have been synced, and so may have been acknowledged. */
    public long syncedSequence() {
        return syncedSequence;
    }

    /** Visits each intact record once, in rising order, across the gaps. */
    public void read(RecordVisitor visitor) throws IOException {
        long reached = 0;
        for (int i = 0; i < segments.size(); i++) {
            long end = i + 1 < segments.size() ? segments.get(i + 1).firstSequence() - 1 : Long.MAX_VALUE;
            Segment segment = segments.get(i);
            if (Files.exists(segment.readablePath())) {
                reached = read(segment, reached, end, visitor);
            } else {
                gaps.put(segment.firstSequence(), segment.readablePath() + " is missing");
            }
        }
    }

    /** Past its end, a segment may have the remains of a torn write; but those never follow on from what is before them. */
    private long read(Segment segment, long before, long end, RecordVisitor visitor) throws IOException {
        long reached = before;
        long inSegment = segment.firstSequence() - 1;
        long intactTo = 0;
        try (Scan scan = new Scan(segment)) {
            for (JournalRecord record = scan.next(); record != null; record = scan.next()) {
                storeId = OptionalLong.of(record.storeId());
                syncedSequence = Math.max(syncedSequence, record.syncedSequence());
                if (record.firstSequence() != inSegment + 1) {
                    noteBreak(segment, inSegment, intactTo);
                    if (record.lastSequence() > end) {
                        break;
                    }
                }
                if (record.count() > 0 && record.firstSequence() > reached) {
                    visitor.visit(record);
                    reached = record.lastSequence();
                }
                inSegment = record.count() > 0 ? record.lastSequence() : inSegment;
                intactTo = record.lastSequence() == inSegment ? scan.position : intactTo;
            }
        }
        noteBreak(segment, inSegment, intactTo);
        return reached;
    }

    /** One pass over a segment, in which a failure to read is a finding. The visitor's own failures are not. */
    private final class Scan implements Closeable {
        private final Segment segment;
        private final Optional<LengthCheck> length;
        private @Nullable SegmentScanner scanner;
        private Optional<SalvageStream> queue = Optional.empty();
        private long position;

        Scan(Segment segment) {
            this.segment = segment;
            length = head.filter(named -> named.segment() == segment.number() && !named.closed())
                    .map(LengthCheck::new);
        }

        @Nullable
        JournalRecord next() throws NewerFormatException {
            try {
                scanner = scanner == null ? open() : scanner;
                JournalRecord record = scanner.next();
                position = scanner.position();
                if (record == null) {
                    finish(scanner.bytesRead());
                } else {
                    length.ifPresent(check -> check.pass(record, position));
                }
                return record;
            } catch (IOException e) {
                damage.add(UnreadableException.describe(segment.readablePath(), e));
                return null;
            }
        }

        /** Nothing in an archive can be inflated past a bad sector, so only a queue is read on. */
        private SegmentScanner open() throws IOException {
            if (!Files.isRegularFile(segment.file())) {
                return segment.scan(storeId);
            }
            queue = Optional.of(new SalvageStream(Files.newByteChannel(segment.file()), segment.file()));
            return new SegmentScanner(queue.get(), segment.file(), storeId);
        }

        private void finish(long bytes) throws IOException {
            Optional<UnreadableException> fault = queue.flatMap(SalvageStream::firstFault);
            if (fault.isPresent()) {
                throw fault.get();
            }
            if (length.isPresent()) {
                length.get().check(segment.readablePath(), bytes);
                endKnown = true;
            }
        }

        @Override
        public void close() throws IOException {
            if (scanner != null) {
                scanner.close();
            }
        }
    }

    private void noteBreak(Segment segment, long after, long offset) {
        gaps.put(after + 1, segment.readablePath() + " is damaged at byte " + offset);
    }

    private void extendRuns(JournalRecord record) {
        boolean follows = !runs.isEmpty() && runs.get(runs.size() - 1).last() + 1 == record.firstSequence();
        runs.add(new Run(
                follows ? runs.remove(runs.size() - 1).first() : record.firstSequence(), record.lastSequence()));
    }

    /** A break above the synced point is only a write that a crash cut short. */
    private void reportGaps() {
        runs.removeIf(run -> run.first() > syncedSequence + 1);
        long next = gaps.firstKey();
        for (Run run : runs) {
            reportGap(next, run.first() - 1);
            next = run.last() + 1;
        }
        reportGap(next, syncedSequence);
        if (!endKnown) {
            damage.add("the journal's true end is unknown, so later events may be lost too");
        }
    }

    private void reportGap(long first, long last) {
        if (first <= last) {
            damage.add(requireNonNull(gaps.floorEntry(first)).getValue() + ": sequences " + first + " to " + last
                    + " are unreadable");
        }
    }
}
