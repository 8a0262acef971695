package io.holdfast.protocol.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A reusable window on some bytes, usually UTF-8. They are moved a word at a time, so an array that a text is read from
 * or written to must have {@link #SLACK} more bytes after it. The first two words, which hold most names whole, are
 * kept in fields.
 */
public final class Text {
    public static final int SLACK = Long.BYTES;

    /** The bytes that {@link #firstWord} and {@link #secondWord} cover. */
    public static final int SHORT_LENGTH = 2 * Long.BYTES;

    /** The empty text, which stands for an absent one. Never to be moved. */
    public static final Text ABSENT = new Text();

    private byte[] bytes = new byte[SLACK];
    private int offset;
    private int length;
    private int hash;
    private long firstWord;
    private long secondWord;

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

    /** The same as {@code word(0)}. */
    public long firstWord() {
        return firstWord;
    }

    /** The same as {@code word(8)}. */
    public long secondWord() {
        return secondWord;
    }

    /** What {@link #rememberHash} was given since the window last moved, or 0. */
    public int rememberedHash() {
        return hash;
    }

    public void rememberHash(int value) {
        hash = value;
    }

    /** The eight bytes from {@code index} on, with zeros for those past the end. */
    public long word(int index) {
        return word(bytes, offset + index, length - index);
    }

    /** Moves onto bytes that are already in place. */
    public Text wrap(byte[] array, int from, int count) {
        // Storing a reference costs a collector's write barrier, and the array seldom changes.
        if (bytes != array) {
            bytes = array;
        }
        offset = from;
        length = count;
        hash = 0;
        firstWord = word(array, from, count);
        secondWord = word(array, from + Long.BYTES, count - Long.BYTES);
        return this;
    }

    /** Wraps the text behind the 16-bit length at {@code at}, and returns where it ends. */
    public int read(byte[] array, int at, int end) {
        int count = Bytes.getUnsignedShort(array, at);
        int from = at + Short.BYTES;
        if (count > end - from) {
            throw InvalidMessageException.truncated();
        }
        wrap(array, from, count);
        return from + count;
    }

    /** Wraps the text behind the 32-bit length at {@code at}, and returns where it ends. */
    public int readLarge(byte[] array, int at, int end) {
        int count = Bytes.getInt(array, at);
        int from = at + Integer.BYTES;
        if (count < 0 || count > end - from) {
            throw InvalidMessageException.truncated();
        }
        wrap(array, from, count);
        return from + count;
    }

    /** Writes the text behind a 16-bit length, and returns where it ends. */
    public int write(byte[] target, int at) {
        int count = length;
        Bytes.putLong(target, at, count | firstWord << Short.SIZE);
        if (count > Long.BYTES - Short.BYTES) {
            writeRest(target, at, count);
        }
        return at + Short.BYTES + count;
    }

    /** Writes the text behind a 32-bit length, and returns where it ends. */
    public int writeLarge(byte[] target, int at) {
        Bytes.putInt(target, at, length);
        System.arraycopy(bytes, offset, target, at + Integer.BYTES, length);
        return at + Integer.BYTES + length;
    }

    private void writeRest(byte[] target, int at, int count) {
        if (count > SHORT_LENGTH) {
            System.arraycopy(bytes, offset, target, at + Short.BYTES, count);
            return;
        }
        Bytes.putLong(target, at + Long.BYTES, firstWord >>> (Long.SIZE - Short.SIZE) | secondWord << Short.SIZE);
        if (count > SHORT_LENGTH - Short.BYTES) {
            Bytes.putInt(target, at + SHORT_LENGTH, (int) (secondWord >>> (Long.SIZE - Short.SIZE)));
        }
    }

    private static long word(byte[] array, int at, int left) {
        if (left <= 0) {
            return 0;
        }
        long word = Bytes.getLong(array, at);
        return left >= Long.BYTES ? word : word & ~(-1L << (left * Byte.SIZE));
    }

    @Override
    public String toString() {
        return new String(bytes, offset, length, UTF_8);
    }
}
