package io.holdfast.engine.rules.books;

import io.holdfast.protocol.codec.Absent;
import java.math.BigInteger;

/** Rates, in basis points. */
final class Shares {
    static final int WHOLE = 10_000;

    private Shares() {}

    /** Rounded down, and absent if there is nothing to divide by. */
    static int of(long part, long whole) {
        return whole <= 0 ? Absent.INT : (int) Math.min(scale(part, WHOLE, whole), Integer.MAX_VALUE);
    }

    /** Totals times a factor may pass 64 bits. */
    static long scale(long value, long factor, long divisor) {
        if (Math.multiplyHigh(value, factor) == 0 && value * factor >= 0) {
            return value * factor / divisor;
        }
        return BigInteger.valueOf(value)
                .multiply(BigInteger.valueOf(factor))
                .divide(BigInteger.valueOf(divisor))
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    }
}
