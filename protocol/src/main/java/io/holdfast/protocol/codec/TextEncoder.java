package io.holdfast.protocol.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** Encodes characters as UTF-8 into a reusable {@link Text}. Owned by one thread. */
public final class TextEncoder {
    private static final int MAX_BYTES = 0xFFFE;

    private final Output out = new Output();
    private final Text text = new Text();

    /** The result is valid until the next call. ASCII makes no garbage. */
    public Text encode(String field, @Nullable CharSequence chars) {
        if (chars == null) {
            return Text.ABSENT;
        }
        int count = chars.length();
        if (count == 0) {
            throw new InvalidMessageException(field + " must not be empty");
        }
        checkLength(field, count);
        out.clear();
        out.claim(count);
        byte[] bytes = out.bytes();
        int allBits = 0;
        for (int i = 0; i < count; i++) {
            char c = chars.charAt(i);
            allBits |= c;
            bytes[i] = (byte) c;
        }
        return allBits < 0x80 ? text.wrap(bytes, 0, count) : encodeUnicode(field, chars);
    }

    private Text encodeUnicode(String field, CharSequence chars) {
        try {
            // String.getBytes would turn half a surrogate pair into '?', and two different ids into one.
            ByteBuffer encoded = UTF_8.newEncoder().encode(CharBuffer.wrap(chars));
            checkLength(field, encoded.remaining());
            out.clear();
            out.claim(encoded.remaining());
            encoded.get(out.bytes(), 0, out.length());
            return text.wrap(out.bytes(), 0, out.length());
        } catch (CharacterCodingException e) {
            throw new InvalidMessageException(field + " is not valid Unicode");
        }
    }

    private static void checkLength(String field, int length) {
        if (length > MAX_BYTES) {
            throw new InvalidMessageException(field + " is too long");
        }
    }
}
