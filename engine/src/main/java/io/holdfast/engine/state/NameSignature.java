package io.holdfast.engine.state;

import io.holdfast.protocol.codec.Text;

/** A bit for each byte of a name and for each pair of neighbours, whatever their case. A name has all the bits of any part of it. */
public final class NameSignature {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final int BIT_NUMBER_SHIFT = Long.SIZE - 6;

    private NameSignature() {}

    public static long of(Text name) {
        long bits = 0;
        int pair = 0;
        for (int i = 0; i < name.length(); i++) {
            int letter = lowerCase(name.bytes()[name.offset() + i]) & 0xFF;
            pair = (pair & 0xFF) << Byte.SIZE | letter;
            bits |= bit(letter) | bit(pair);
        }
        return bits;
    }

    /** Only ASCII letters have a case here. No byte of another character in UTF-8 is one of them. */
    public static byte lowerCase(byte letter) {
        return letter >= 'A' && letter <= 'Z' ? (byte) (letter - 'A' + 'a') : letter;
    }

    private static long bit(int value) {
        return 1L << ((value * SPREAD) >>> BIT_NUMBER_SHIFT);
    }
}
