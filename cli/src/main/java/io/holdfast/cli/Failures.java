package io.holdfast.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Words for what went wrong. */
final class Failures {
    private Failures() {}

    static String describe(Exception e, Configuration configuration) {
        return describe(e) + configuration.originsIn(describe(e));
    }

    static String describe(Exception e) {
        // These name only the file, and leave the cause to their class.
        String cause = e instanceof NoSuchFileException
                ? " does not exist"
                : e instanceof AccessDeniedException
                        ? ": permission denied"
                        : e instanceof FileAlreadyExistsException ? " is in the way, and is not a directory" : "";
        return e.getMessage() + cause;
    }
}
