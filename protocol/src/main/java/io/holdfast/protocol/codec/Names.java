package io.holdfast.protocol.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** What a name may be: 1 to 128 bytes of UTF-8, with no control character and no white space at either end. */
public final class Names {
    public static final int MAX_BYTES = 128;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final ThreadLocal<Names> PER_THREAD = ThreadLocal.withInitial(Names::new);

    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final ByteBuffer encoded = ByteBuffer.allocate(MAX_BYTES);
    private final CharBuffer decoded = CharBuffer.allocate(MAX_BYTES);

    private Names() {}

    /** Reads and checks the name behind the 16-bit length at {@code at}, and returns where it ends. */
    public static int read(String field, Text name, byte[] bytes, int at, int end) {
        int next = name.read(bytes, at, end);
        check(field, name);
        return next;
    }

    public static int readOptional(String field, Text name, byte[] bytes, int at, int end) {
        // An optional name is usually absent time after time, and then there is nothing to move.
        boolean stillAbsent = (bytes[at] | bytes[at + 1] | name.length()) == 0 && at + Short.BYTES <= end;
        if (stillAbsent) {
            return at + Short.BYTES;
        }
        int next = name.read(bytes, at, end);
        if (!name.isEmpty()) {
            check(field, name);
        }
        return next;
    }

    public static void check(String field, Text name) {
        if (!isVisibleAscii(name)) {
            PER_THREAD.get().checkClosely(field, name);
        }
    }

    /** True for the usual name, all of whose bytes lie from '!' to '~'. Checks eight at a time. */
    private static boolean isVisibleAscii(Text name) {
        int length = name.length();
        if (length == 0 || length > MAX_BYTES) {
            return false;
        }
        long faults = 0;
        long last = name.firstWord();
        if (length > Long.BYTES) {
            faults = outsideVisible(last);
            last = name.secondWord();
        }
        for (int index = Text.SHORT_LENGTH; index < length; index += Long.BYTES) {
            faults |= outsideVisible(last);
            last = name.word(index);
        }
        // A carry only spoils the bytes above a fault, so the shift may drop those past the end.
        return (faults | outsideVisible(last) << (-length * Byte.SIZE)) == 0;
    }

    private static long outsideVisible(long word) {
        return (word | (word + EACH_BYTE) | (word - '!' * EACH_BYTE)) & HIGH_BITS;
    }

    private void checkClosely(String field, Text name) {
        require(!name.isEmpty(), field, " is required");
        require(name.length() <= MAX_BYTES, field, " is longer than " + MAX_BYTES + " bytes");
        encoded.clear().put(name.bytes(), name.offset(), name.length()).flip();
        require(!decoder.reset().decode(encoded, decoded.clear(), true).isError(), field, " is not valid UTF-8");
        int count = decoded.position();
        for (int i = 0; i < count; i++) {
            require(!Character.isISOControl(decoded.get(i)), field, " has a control character");
        }
        require(
                !Character.isSpaceChar(decoded.get(0)) && !Character.isSpaceChar(decoded.get(count - 1)),
                field,
                " starts or ends with white space");
    }

    private static void require(boolean condition, String field, String fault) {
        if (!condition) {
            throw new InvalidMessageException(field + fault);
        }
    }
}
