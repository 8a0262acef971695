package io.holdfast.tables;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as people write them: 1,500 or 1.500 or 1 500, 12.0000, 1.5E+03. One that could mean two things is refused. */
final class Numbers {
    private static final int MAX_DIGITS = 18;
    private static final int MAX_LENGTH = 40;
    private static final Pattern WITH_POINT = pattern("\\.", ",");
    private static final Pattern WITH_COMMA = pattern(",", ".");
    private static final Pattern SPLIT = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}(\\.\\d+)?");

    private final @Nullable Character decimalMark;
    private final boolean commaSeparated;

    Numbers(@Nullable Character decimalMark, boolean commaSeparated) {
        this.decimalMark = decimalMark;
        this.commaSeparated = commaSeparated;
    }

    private static Pattern pattern(String mark, String grouping) {
        return Pattern.compile("([+-]?(?:\\d+|[1-9]\\d{0,2}(?:[" + grouping + " '’]\\d{3})+))(?:" + mark
                + "(\\d*))?([eE][+-]?\\d{1,2})?");
    }

    /** Whether two cells could be the halves of a number such as 1,500. */
    static boolean couldBeOne(String left, String right) {
        return SPLIT.matcher(left + "," + right).matches();
    }

    BigDecimal parse(String text) throws CellException {
        if (isDigits(text)) {
            return BigDecimal.valueOf(Long.parseLong(text));
        }
        String plain = text.length() > MAX_LENGTH
                ? ""
                : Normalizer.normalize(text, Normalizer.Form.NFKC).replace('−', '-');
        BigDecimal withPoint = Objects.equals(decimalMark, ',') ? null : read(WITH_POINT, plain);
        BigDecimal withComma = Objects.equals(decimalMark, '.') ? null : read(WITH_COMMA, plain);
        // Where the comma is the decimal mark, spreadsheets put something else between the cells.
        boolean commaGroups = commaSeparated && plain.contains(",");
        if (withPoint != null && withComma != null && withPoint.compareTo(withComma) != 0 && !commaGroups) {
            throw new CellException("could be " + withPoint.stripTrailingZeros().toPlainString() + " or "
                    + withComma.stripTrailingZeros().toPlainString() + "; say which with --decimal-mark");
        }
        BigDecimal number = withPoint != null ? withPoint : withComma;
        if (number == null) {
            throw new CellException("is not a number");
        }
        return number;
    }

    static long scale(BigDecimal number, int decimals) throws CellException {
        BigDecimal scaled = number.movePointRight(decimals);
        if (scaled.scale() > 0 && scaled.stripTrailingZeros().scale() > 0) {
            throw new CellException(
                    decimals == 0 ? "is not a whole number" : "has more than " + decimals + " decimal places");
        }
        if (scaled.precision() - scaled.scale() > MAX_DIGITS) {
            throw new CellException("is too large");
        }
        return scaled.longValue();
    }

    private static boolean isDigits(String text) {
        boolean digits = !text.isEmpty() && text.length() <= MAX_DIGITS;
        for (int i = 0; digits && i < text.length(); i++) {
            digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
        }
        return digits;
    }

    private static @Nullable BigDecimal read(Pattern spelling, String text) {
        Matcher parts = spelling.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        StringBuilder number = new StringBuilder();
        for (int i = 0; i < parts.end(1); i++) {
            if (text.charAt(i) == '-' || Character.isDigit(text.charAt(i))) {
                number.append(text.charAt(i));
            }
        }
        boolean grouped = number.length() < parts.end(1) - (text.startsWith("+") ? 1 : 0);
        return grouped && parts.group(3) != null
                ? null
                : new BigDecimal(
                        number + "." + Objects.toString(parts.group(2), "") + Objects.toString(parts.group(3), ""));
    }
}
