package io.holdfast.journal;

import java.io.IOException;
import java.nio.file.Path;

/** Data that was known to be on disk is missing or altered. */
public final class DamagedException extends IOException {
    private static final long serialVersionUID = 1;

    public DamagedException(Path file, String what) {
        super(file + " is damaged: " + what);
    }

    public DamagedException(Path file, long offset, String what) {
        super(file + " is damaged at byte " + offset + ": " + what);
    }
}
