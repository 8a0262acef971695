package io.holdfast.journal;

import java.io.IOException;
import java.nio.file.Path;

/** Data that a later release wrote. */
public final class NewerFormatException extends IOException {
    private static final long serialVersionUID = 1;

    private NewerFormatException(String message) {
        super(message);
    }

    public static void check(Path file, String what, int found, int known) throws NewerFormatException {
        if (found > known) {
            throw new NewerFormatException(file + " has " + what + " " + found + ", and this release knows up to "
                    + known + "; use a newer release");
        }
    }
}
