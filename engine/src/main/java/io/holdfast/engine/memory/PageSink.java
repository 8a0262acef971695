package io.holdfast.engine.memory;

import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Takes the pages of a frozen table. */
public interface PageSink {
    /** Copies a page as it is now, and returns the copy for the rows that have changed to be put right. */
    UnsafeBuffer copy(Table table, int number, DirectBuffer page);

    void copyIsFinal();
}
