package io.holdfast.engine.memory;

import org.agrona.DirectBuffer;

/** Takes the pages of a frozen table. A page is valid only during the call. */
@FunctionalInterface
public interface PageSink {
    void accept(Table table, int number, DirectBuffer page);
}
