package io.holdfast.engine.state;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Text;

/** A reusable name of two words, for rows that are found by numbers. */
final class NumberName {
    private final byte[] bytes = new byte[Text.SHORT_LENGTH + Text.SLACK];
    private final Text text = new Text();

    Text of(int first, int second, long third) {
        Bytes.putLong(bytes, 0, (long) first << Integer.SIZE | Integer.toUnsignedLong(second));
        Bytes.putLong(bytes, Long.BYTES, third);
        return text.wrap(bytes, 0, Text.SHORT_LENGTH);
    }
}
