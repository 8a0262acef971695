package io.holdfast.protocol.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class NamesTest {
    private static boolean accepts(byte[] name) {
        // What follows a name in a frame is arbitrary, and must not sway the check.
        byte[] frame = Arrays.copyOf(name, name.length + Text.SLACK);
        Arrays.fill(frame, name.length, frame.length, (byte) name.length);
        try {
            Names.check("sku", new Text().wrap(frame, 0, name.length));
            return true;
        } catch (InvalidMessageException e) {
            return false;
        }
    }

    @Test
    void judgesEveryByteAtEveryPosition() {
        for (int length = 1; length <= 26; length++) {
            for (int at = 0; at < length; at++) {
                for (int value = 0; value < 256; value++) {
                    byte[] name = "a".repeat(length).getBytes(UTF_8);
                    name[at] = (byte) value;
                    boolean innerSpace = value == ' ' && at > 0 && at < length - 1;
                    assertThat(accepts(name)).isEqualTo(innerSpace || (value > ' ' && value < 0x7F));
                }
            }
        }
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.strings()
                .withChars("aZ~ 蓝é\u3000\u00A0\u0085\t\u2028")
                .ofMaxLength(70);
    }

    @Property(tries = 5000, seed = "1")
    void agreesWithTheRuleAsARegularExpression(@ForAll("names") String name) {
        byte[] bytes = name.getBytes(UTF_8);
        assertThat(accepts(bytes)).isEqualTo(bytes.length <= 128 && name.matches("(?!\\p{Z})\\P{Cc}+(?<!\\p{Z})"));
    }

    @Test
    void countsBytesNotCharacters() {
        assertThat(accepts(("蓝".repeat(42) + "ab").getBytes(UTF_8))).isTrue();
        assertThat(accepts("蓝".repeat(43).getBytes(UTF_8))).isFalse();
        assertThat(accepts("a".repeat(128).getBytes(UTF_8))).isTrue();
        assertThat(accepts("a".repeat(129).getBytes(UTF_8))).isFalse();
    }
}
