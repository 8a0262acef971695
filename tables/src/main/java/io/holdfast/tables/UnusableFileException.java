package io.holdfast.tables;

import java.io.IOException;

/** A fault in what a file holds, as against one of the disk. Its message is for whoever made the file. */
public final class UnusableFileException extends IOException {
    private static final long serialVersionUID = 1;

    public UnusableFileException(String message) {
        super(message);
    }
}
