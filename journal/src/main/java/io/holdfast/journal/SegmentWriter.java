package io.holdfast.journal;

import java.io.Closeable;
import java.io.IOException;

/** Appends encoded records to one file, each at a multiple of four bytes. One thread at a time. */
public interface SegmentWriter extends Closeable {
    long length();

    /** Writes the record that is now in its buffer to the page cache. */
    void append() throws IOException;

    void force() throws IOException;
}
