package io.holdfast.perf;

import java.security.SecureRandom;
import java.util.HexFormat;

/** A reusable 16-character id that looks random, and is different for each number it is set to. */
final class RandomId implements CharSequence {
    private static final int LENGTH = 16;
    private static final char[] DIGITS = "0123456789abcdef".toCharArray();

    private final long salt = new SecureRandom().nextLong();
    private long bits;

    RandomId set(long number) {
        // Each step can be undone, so two numbers never give the same id.
        long mixed = (number + salt) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        bits = mixed ^ (mixed >>> 32);
        return this;
    }

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public char charAt(int index) {
        return DIGITS[(int) (bits >>> (4 * (LENGTH - 1 - index))) & 0xF];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(bits);
    }
}
