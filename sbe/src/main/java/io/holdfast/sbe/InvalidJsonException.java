package io.holdfast.sbe;

/** JSON that does not fit its message. The text names the field and what it must be. */
public final class InvalidJsonException extends Exception {
    private static final long serialVersionUID = 1;

    public InvalidJsonException(String message) {
        super(message);
    }
}
