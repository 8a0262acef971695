package io.holdfast.tables;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text as people type it: compared loosely, and shown safely. */
public final class Words {
    private static final int MAX_SHOWN = 60;

    private Words() {}

    /** Its letters and digits alone, in lower case and one width, so that "On hand" is "ON_HAND". */
    public static String fold(String text) {
        String normal = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        StringBuilder kept = new StringBuilder(normal.length());
        for (int i = 0; i < normal.length(); i++) {
            char c = normal.charAt(i);
            if (Character.isLetterOrDigit(c) || Character.isSurrogate(c)) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    /** The folded forms of a list such as "paid, not paid". */
    public static Set<String> setOf(String commaSeparated) {
        return Stream.of(commaSeparated.split(",")).map(Words::fold).collect(Collectors.toUnmodifiableSet());
    }

    /** In quotes for a message: short, on one line, and with nothing that a terminal would obey. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(MAX_SHOWN).forEach(point -> {
            if (Character.isISOControl(point) || Character.getType(point) == Character.FORMAT) {
                shown.append(String.format(Locale.ROOT, "<U+%04X>", point));
            } else {
                shown.appendCodePoint(point);
            }
        });
        return shown.append(text.codePointCount(0, text.length()) > MAX_SHOWN ? "...\"" : "\"")
                .toString();
    }

    /** Unlike {@link String#strip}, this also takes no-break spaces, and the byte-order marks of joined files. */
    static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (to > from && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    static boolean isPadding(char c) {
        return c <= ' '
                ? c == 0 || Character.isWhitespace(c)
                : c >= 0xA0 && (Character.isSpaceChar(c) || c == '\uFEFF');
    }
}
