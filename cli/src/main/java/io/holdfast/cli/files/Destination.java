package io.holdfast.cli.files;

import java.io.IOException;

/** Takes a file's changes and the rows to be listed, in the file's order. */
interface Destination {
    void load(Change change) throws IOException;

    void leaveOut(long line, String reason) throws IOException;

    /** Lists a row that was loaded, but not quite as it was written. */
    void remark(long line, String remark) throws IOException;
}
