package io.holdfast.perf;

import io.holdfast.protocol.Batch;

/** The commands of one connection. */
interface Script {
    /** Adds the next command. */
    void addTo(Batch batch);

    /** Sees a batch's replies, on the client's I/O thread. */
    default void answered(Batch batch) {}
}
