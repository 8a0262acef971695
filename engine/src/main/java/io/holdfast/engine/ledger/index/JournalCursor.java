package io.holdfast.engine.ledger.index;

import io.holdfast.engine.event.EventViews;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.NewerFormatException;
import io.holdfast.journal.RecordFile;
import io.holdfast.journal.Segment;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the journal at any sequence while an engine writes it. Reading on is quickest. Owned by one thread. */
public final class JournalCursor implements Closeable {

    /** Passing this many events costs about as much as a search. */
    private static final int NEAR_EVENTS = 20_000;

    private final Path journal;
    private final long storeId;
    private @Nullable RecordFile file;
    private @Nullable JournalRecord record;
    private long segmentStart;
    private long segmentEnd;
    private long written;

    public JournalCursor(Path journal, long storeId) {
        this.journal = journal;
        this.storeId = storeId;
    }

    /** The record with a sequence, valid until the next call. All up to {@code last}, at least, has been written. */
    public JournalRecord at(long sequence, long last) throws IOException {
        if (record != null && record.firstSequence() <= sequence && sequence <= record.lastSequence()) {
            return record;
        }
        if (file != null && sequence > written) {
            file.refresh();
            written = last;
        }
        // The segment may have ended since it was opened, and then a search finds the next.
        JournalRecord found = file != null && isNear(sequence) ? readOn(file, sequence) : null;
        if (found == null) {
            RecordFile opened = open(sequence, last);
            found = readOn(opened, sequence);
            if (found == null) {
                throw new DamagedException(opened.path(), "sequence " + sequence + " is unreadable");
            }
        }
        NewerFormatException.check(journal, "event version", found.schemaVersion(), EventViews.VERSION);
        return found;
    }

    /** Whether it can get to a sequence by reading on. */
    public boolean isNear(long sequence) {
        return file != null
                && record != null
                && sequence >= Math.max(record.firstSequence(), segmentStart)
                && sequence <= segmentEnd
                && sequence - record.lastSequence() < NEAR_EVENTS;
    }

    /** It opens again when it is next read. */
    @Override
    public void close() throws IOException {
        RecordFile old = file;
        file = null;
        record = null;
        if (old != null) {
            old.close();
        }
    }

    private @Nullable JournalRecord readOn(RecordFile from, long sequence) throws IOException {
        record = null;
        JournalRecord next = from.next();
        while (next != null && next.lastSequence() < sequence) {
            next = from.next();
        }
        record = next != null && next.firstSequence() <= sequence ? next : null;
        return record;
    }

    private RecordFile open(long sequence, long last) throws IOException {
        close();
        List<Segment> segments = Segment.list(journal);
        int count = segments.size();
        // One that a crash kept from being committed has only some copies of the records before it.
        if (count > 1 && !Files.exists(segments.get(count - 1).commitMark())) {
            count--;
        }
        segmentEnd = Long.MAX_VALUE;
        for (int i = count - 1; i >= 0; i--) {
            segmentStart = segments.get(i).firstSequence();
            if (segmentStart <= sequence) {
                RecordFile opened = RecordFile.open(segments.get(i), storeId);
                file = opened;
                written = last;
                opened.approach(sequence);
                return opened;
            }
            segmentEnd = segmentStart - 1;
        }
        throw new DamagedException(journal, "the segment with sequence " + sequence + " is missing");
    }
}
