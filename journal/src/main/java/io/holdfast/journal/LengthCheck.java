package io.holdfast.journal;

import java.nio.file.Path;

/**
 * Tells a newest segment that was cut short from one that a crash ended, when no later segment and no clean stop says
 * where it ends. Each sync leaves the file with spare bytes after its records, and a cut that takes a synced record
 * takes some of those that an earlier sync left.
 */
final class LengthCheck {
    private final Head head;
    private long lastSequence;
    private long recordsEnd;
    private long syncedEnd;

    LengthCheck(Head head) {
        this.head = head;
    }

    /** Takes each intact record in turn, with the offset of its end. */
    void pass(JournalRecord record, long end) {
        if (record.count() > 0 && record.lastSequence() <= head.syncedSequence()) {
            syncedEnd = end;
        } else if (record.syncedSequence() >= lastSequence) {
            syncedEnd = recordsEnd;
        }
        lastSequence = record.lastSequence();
        recordsEnd = end;
    }

    void check(Path file, long length) throws DamagedException {
        long expected = syncedEnd + head.spareBytes();
        if (length < expected) {
            throw new DamagedException(file, length, "it was cut short there, from at least " + expected + " bytes");
        }
        if (recordsEnd == 0) {
            throw new DamagedException(file, 0, "not even the record that opens it is left");
        }
    }
}
