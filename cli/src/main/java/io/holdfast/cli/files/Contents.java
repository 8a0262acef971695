package io.holdfast.cli.files;

import io.holdfast.tables.Row;
import java.io.IOException;

/** What a file of one kind holds. Every row is read before any is given out. */
interface Contents {
    void read(Row row) throws IOException;

    /** How many rows and figures there are to give out so far. */
    long size();

    /** Called once, after the last row. */
    void seal() throws IOException;

    void giveTo(Destination destination) throws IOException;
}
