package io.holdfast.protocol.codec;

/** A reusable flyweight over a message or a group's entry. Valid while the bytes under it stay unchanged. */
public abstract class View {

    /**
     * Moves onto the body at {@code start}, checks it against the schema, and returns where it ends.
     *
     * @throws InvalidMessageException if it breaks the schema or passes {@code end}
     */
    public abstract int read(byte[] bytes, int start, int end);

    public static void checkEnd(int actual, int expected) {
        if (actual != expected) {
            throw new InvalidMessageException("the message has " + (expected - actual) + " bytes after its last field");
        }
    }

    /** Where a block ends, if it fits. */
    protected static int begin(int start, int blockLength, int end) {
        if (blockLength > end - start) {
            throw InvalidMessageException.truncated();
        }
        return start + blockLength;
    }

    protected static void checkRange(String field, long value, long min, long max) {
        if (value < min || value > max) {
            throw outOfRange(field, min, max);
        }
    }

    protected static void checkKnown(String field, boolean known) {
        if (!known) {
            throw new InvalidMessageException(field + " has an unknown value");
        }
    }

    private static InvalidMessageException outOfRange(String field, long min, long max) {
        return new InvalidMessageException(field + " must be a whole number from " + min + " to " + max);
    }
}
