package io.holdfast.protocol.codec;

/** A message that breaks its schema. The text names the field and what it must be. */
public final class InvalidMessageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public InvalidMessageException(String message) {
        super(message);
    }

    static InvalidMessageException truncated() {
        return new InvalidMessageException("the message ends before its last field");
    }

    /** The same fault, placed in an entry of a group. */
    public InvalidMessageException within(String group, int index) {
        return new InvalidMessageException(group + "[" + index + "]: " + getMessage());
    }
}
