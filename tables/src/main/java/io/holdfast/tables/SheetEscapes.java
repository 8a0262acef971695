package io.holdfast.tables;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A workbook writes a character that XML cannot hold as _xHHHH_, which fastexcel leaves to its caller. */
final class SheetEscapes {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("_(?=x\\p{XDigit}{4})|[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]");

    private SheetEscapes() {}

    static String encode(String text) {
        return NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
    }

    static String decode(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }
}
