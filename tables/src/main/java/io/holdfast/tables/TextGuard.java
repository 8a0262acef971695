package io.holdfast.tables;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An apostrophe before text that a spreadsheet would run as a formula, or turn into a number or a date. Shopify and
 * WooCommerce write the same. Removing undoes adding exactly, and leaves alone an apostrophe that guards nothing.
 */
final class TextGuard {
    /** Up to 11 digits, a spreadsheet saves a number as it found it. */
    private static final Pattern HARMLESS_NUMBER = Pattern.compile("0|[1-9]\\d{0,10}");

    private static final Pattern CONVERTED_WORD = Pattern.compile(
            "(?i)true|false|(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may"
                    + "|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)[-/., ]*\\d[-/.,: \\d]*");
    private static final Pattern TEXT_FORMULA = Pattern.compile("=\"([^\"]+)\"");
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?E\\+\\d\\d");
    private static final Pattern ERROR =
            Pattern.compile("#(N/A|REF!|VALUE!|NAME\\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!|#+)");
    private static final Pattern TOTAL = Pattern.compile("(?i)((grand |sub-?)?totals?|合计|总计|小计|合計|總計)[:：]?");

    /** What the texts that {@link #doubtAbout} matches can begin with. */
    private static final String DOUBTFUL_STARTS = "0123456789#GgSsTt合总小總";

    private TextGuard() {}

    /** For CSV, where the spreadsheet decides what each cell is. */
    static String add(String text) {
        return isAtRisk(text) ? "'" + text : text;
    }

    /** For a cell that is marked as text, and needs a guard only against this package's reader. */
    static String addIfMisread(String text) {
        return doubtAbout(text) != null || !remove(text).equals(text) ? "'" + text : text;
    }

    /** Also unwraps ="0077", with which other exports keep their zeros. */
    static String remove(String text) {
        if (text.startsWith("'") && isAtRisk(text.substring(1))) {
            return text.substring(1);
        }
        return text.startsWith("=") && TEXT_FORMULA.matcher(text).matches()
                ? text.substring(2, text.length() - 1)
                : text;
    }

    /** Why a cell is unlikely to be the name that its author meant, or null. A guard vouches for it. */
    static @Nullable String doubtAbout(String text) {
        if (text.isEmpty() || text.charAt(0) == '\'') {
            return null;
        }
        if (text.indexOf('\uFFFD') >= 0) {
            return "has a character that was lost before the file was saved";
        }
        if (DOUBTFUL_STARTS.indexOf(text.charAt(0)) < 0) {
            return null;
        }
        if (text.charAt(0) == '#') {
            return ERROR.matcher(text).matches() ? "is a spreadsheet's error" : null;
        }
        if (text.contains("E+") && ROUNDED.matcher(text).matches()) {
            return "is a long code that a spreadsheet has rounded; format the column as text";
        }
        return TOTAL.matcher(text).matches() ? "marks a row of totals; if it is a name, put ' before it" : null;
    }

    private static boolean isAtRisk(String text) {
        if (text.isEmpty()) {
            return false;
        }
        return Character.isLetter(text.codePointAt(0))
                ? CONVERTED_WORD.matcher(text).matches() || doubtAbout(text) != null
                : !HARMLESS_NUMBER.matcher(text).matches();
    }
}
