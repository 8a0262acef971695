package io.holdfast.engine.ledger.index;

import io.holdfast.protocol.codec.Output;
import java.nio.charset.StandardCharsets;

/** Reads numbers that take a byte for each seven bits, with the sign in the lowest. Reusable. */
final class Packed {
    private byte[] bytes = new byte[0];
    private int at;
    private int end;

    static void put(Output out, long number) {
        long rest = number << 1 ^ number >> (Long.SIZE - 1);
        do {
            int index = out.claim(1);
            out.bytes()[index] = (byte) ((rest & 0x7F) | (rest >>> 7 == 0 ? 0 : 0x80));
            rest >>>= 7;
        } while (rest != 0);
    }

    Packed wrap(byte[] array, int from, int to) {
        bytes = array;
        at = from;
        end = to;
        return this;
    }

    boolean hasMore() {
        return at < end;
    }

    long next() {
        long number = 0;
        byte part;
        int shift = 0;
        do {
            part = bytes[at++];
            number |= (part & 0x7FL) << shift;
            shift += 7;
        } while (part < 0);
        return number >>> 1 ^ -(number & 1);
    }

    String rest() {
        return new String(bytes, at, end - at, StandardCharsets.UTF_8);
    }
}
