package io.holdfast.journal;

import java.io.IOException;

/** Receives records in order. A record is valid only during the call. */
@FunctionalInterface
public interface RecordVisitor {
    void visit(JournalRecord record) throws IOException;
}
