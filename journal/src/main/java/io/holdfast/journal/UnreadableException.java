package io.holdfast.journal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Objects;

/** The system refused to read a file. Unlike damage, that may pass. */
public final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    UnreadableException(Path file, IOException cause) {
        super(file + " cannot be read: " + reason(cause), cause);
    }

    UnreadableException(Path file, long offset, IOException cause) {
        super(file + " cannot be read at byte " + offset + ": " + reason(cause), cause);
    }

    /** What to tell an operator of a failure to read a file. A newer format is no fault of the file, and is thrown. */
    public static String describe(Path file, IOException failure) throws NewerFormatException {
        if (failure instanceof NewerFormatException newer) {
            throw newer;
        }
        boolean hasPlace = failure instanceof DamagedException || failure instanceof UnreadableException;
        return requireNonNull((hasPlace ? failure : new UnreadableException(file, failure)).getMessage());
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "Permission denied";
        }
        return Objects.toString(
                cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage(),
                cause.getClass().getSimpleName());
    }
}
