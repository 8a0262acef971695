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
    private @Nullable String encoded;

    /** The result is valid until the next call. ASCII makes no garbage. */
    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as encoding.
    public Text encode(String field, @Nullable CharSequence chars) {
        if (chars == null) {
            return Text.ABSENT;
        }
        // A batch often names one SKU again and again. Only a String is sure not to have changed.
        if (chars != encoded) {
            encoded = null;
            encodeAfresh(field, chars);
            encoded = chars instanceof String string ? string : null;
        }
        return text;
    }

    private void encodeAfresh(String field, CharSequence chars) {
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
        if (allBits >= 0x80) {
            encodeUnicode(field, chars);
        }
        text.wrap(out.bytes(), 0, out.length());
    }

    private void encodeUnicode(String field, CharSequence chars) {
        try {
            // String.getBytes would turn half a surrogate pair into '?', and two different ids into one.
            ByteBuffer utf8 = UTF_8.newEncoder().encode(CharBuffer.wrap(chars));
            checkLength(field, utf8.remaining());
            out.clear();
            out.claim(utf8.remaining());
            utf8.get(out.bytes(), 0, out.length());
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
