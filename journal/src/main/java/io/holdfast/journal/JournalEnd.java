package io.holdfast.journal;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a read of the journal stopped.
 *
 * @param lastSequence the last entry read
 * @param syncedSequence the last entry that is known to have been synced
 * @param tornTail what lies after the last entry, if anything: the remains of writes that were never synced
 */
public record JournalEnd(long lastSequence, long syncedSequence, Optional<TornTail> tornTail) {
    /** Bytes that are left where they are, and never read again. */
    public record TornTail(Path file, long offset, long length) {
        @Override
        public String toString() {
            return length + " bytes of an unfinished write, from byte " + offset + " of " + file;
        }
    }
}
