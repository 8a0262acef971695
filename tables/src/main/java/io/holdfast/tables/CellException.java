package io.holdfast.tables;

import static java.util.Objects.requireNonNull;

/** A cell that cannot be read as asked. The message names the column, the value and the cause; the file may go on. */
public final class CellException extends Exception {
    private static final long serialVersionUID = 1;

    public CellException(String message) {
        // A file may have millions of these, and none needs a stack.
        super(message, null, false, false);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
