package io.holdfast.protocol.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A reusable window on some bytes, usually UTF-8. They are read a word at a time, so the array must have
 * {@link #SLACK} more bytes after them.
 */
public final class Text {
    public static final int SLACK = Long.BYTES;

    /** The empty text, which stands for an absent one. Never to be moved. */
    public static final Text ABSENT = new Text();

    private byte[] bytes = new byte[SLACK];
    private int offset;
    private int length;

    public static Text of(String text) {
        return new TextEncoder().encode("text", text);
    }

    public byte[] bytes() {
        return bytes;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public Text wrap(byte[] array, int from, int count) {
        // Storing a reference costs a collector's write barrier, and the array seldom changes.
        if (bytes != array) {
            bytes = array;
        }
        offset = from;
        length = count;
        return this;
    }

    /** Wraps the text behind the 16-bit length at {@code at}, and returns where it ends. */
    public int read(byte[] array, int at, int limit) {
        int from = at + Short.BYTES;
        int count = Bytes.getUnsignedShort(array, at);
        if (count > limit - from) {
            throw InvalidMessageException.truncated();
        }
        wrap(array, from, count);
        return from + count;
    }

    /** Wraps the text behind the 32-bit length at {@code at}, and returns where it ends. */
    public int readLarge(byte[] array, int at, int limit) {
        int from = at + Integer.BYTES;
        int count = Bytes.getInt(array, at);
        if (count < 0 || count > limit - from) {
            throw InvalidMessageException.truncated();
        }
        wrap(array, from, count);
        return from + count;
    }

    /** The eight bytes from {@code index} on, with zeros for those past the end. */
    public long word(int index) {
        int left = length - index;
        if (left <= 0) {
            return 0;
        }
        long word = Bytes.getLong(bytes, offset + index);
        return left >= Long.BYTES ? word : word & ~(-1L << (left * Byte.SIZE));
    }

    /** Copies whole words, so the target needs slack too. */
    void copyTo(byte[] target, int at) {
        if (length > 3 * Long.BYTES) {
            System.arraycopy(bytes, offset, target, at, length);
        } else if (length > 0) {
            Bytes.putLong(target, at, Bytes.getLong(bytes, offset));
            if (length > Long.BYTES) {
                Bytes.putLong(target, at + Long.BYTES, Bytes.getLong(bytes, offset + Long.BYTES));
            }
            if (length > 2 * Long.BYTES) {
                Bytes.putLong(target, at + 2 * Long.BYTES, Bytes.getLong(bytes, offset + 2 * Long.BYTES));
            }
        }
    }

    public boolean sameAs(Text other) {
        return Arrays.equals(bytes, offset, offset + length, other.bytes, other.offset, other.offset + other.length);
    }

    @Override
    public String toString() {
        return new String(bytes, offset, length, UTF_8);
    }
}
