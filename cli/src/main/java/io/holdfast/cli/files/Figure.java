package io.holdfast.cli.files;

import com.dynatrace.hash4j.hashing.HashStream64;
import java.io.IOException;

/** A value that a file states, and may state again elsewhere: a shelf's quantity, or a route. */
interface Figure extends Change {
    long line();

    /** A hash of what the figure is about. */
    long key(HashStream64 hash);

    /** A hash of what it says. */
    long value(HashStream64 hash);

    /** Whether a repeat might have been meant to be added, as two bins of one SKU would be. */
    boolean couldBeSummed();

    void writeTo(Spool spool) throws IOException;

    @Override
    default long[] lines() {
        return new long[] {line()};
    }

    /** Reads what {@link #writeTo} wrote. */
    interface Decoder {
        Figure read(long line, Spool spool) throws IOException;
    }
}
