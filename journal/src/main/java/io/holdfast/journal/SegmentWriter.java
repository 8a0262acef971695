package io.holdfast.journal;

import java.io.Closeable;
import java.io.IOException;

/** Appends encoded records to one file, each at a multiple of four bytes. One thread at a time. */
public interface SegmentWriter extends Closeable {
    long length();

    /**
     * How far, at least, the file reaches past its last record, so that a file which was cut short can be told from a
     * shorter journal. More than twice the longest record, or 0 for no such promise.
     */
    default long spareBytes() {
        return 0;
    }

    /** Writes the record that is now in its buffer to the page cache. */
    void append() throws IOException;

    void force() throws IOException;
}
