package io.holdfast.cli.files;

import io.holdfast.tables.TableFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Optional;

/**
 * A file to import, and what follows from the way that it came.
 *
 * @param modified when it was last changed, if that is known
 * @param maxRows the most rows that it may have, counting each figure of a row
 * @param terminal where progress is shown, if someone is watching
 */
public record Origin(TableFile file, Optional<Instant> modified, long maxRows, Optional<PrintWriter> terminal) {
    public static Origin local(TableFile file, PrintWriter terminal) throws IOException {
        return new Origin(
                file,
                Optional.of(Files.getLastModifiedTime(file.path()).toInstant()),
                Long.MAX_VALUE,
                Optional.of(terminal));
    }
}
