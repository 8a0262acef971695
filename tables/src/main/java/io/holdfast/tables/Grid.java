package io.holdfast.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One way of seeing a file as rows: a CSV file under one separator, or one sheet of a workbook. */
interface Grid extends Closeable {
    /** The next row, blank or not, or null after the last. */
    @Nullable
    Cells next() throws IOException;

    /** What lies between the cells, if they are cut from lines of text. */
    Optional<Character> separator();
}
