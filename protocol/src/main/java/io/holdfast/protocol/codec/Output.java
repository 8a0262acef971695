package io.holdfast.protocol.codec;

import java.util.Arrays;

/** A growing byte array to append to. It always has {@link Text#SLACK} spare bytes after its end. */
public final class Output {
    private static final int INITIAL_CAPACITY = 128;

    private byte[] bytes = new byte[INITIAL_CAPACITY];
    private int length;

    /** The array, which an append may replace. */
    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public void truncate(int newLength) {
        length = newLength;
    }

    public void clear() {
        length = 0;
    }

    /** Clears, and gives up an array that one large message has grown. */
    public void clearAndShrinkAbove(int capacity) {
        length = 0;
        if (bytes.length > capacity) {
            bytes = new byte[INITIAL_CAPACITY];
        }
    }

    /** Appends {@code count} bytes for the caller to fill, and returns where they start. */
    public int claim(int count) {
        int at = length;
        int end = at + count;
        if (end > bytes.length - Text.SLACK) {
            grow(end);
        }
        length = end;
        return at;
    }

    public void put(byte[] source, int from, int count) {
        int at = claim(count);
        System.arraycopy(source, from, bytes, at, count);
    }

    private void grow(int end) {
        bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(end, Text.SLACK), bytes.length * 2));
    }
}
