package io.holdfast.tables;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times as people and exports write them. A date alone means its start. Owned by one thread. */
public final class Times {
    private static final int MAX_LENGTH = 64;
    private static final String CLOCK = "(?:(?:t|,? |, ?| at )?(?<before>上午|下午)? ?(?<hour>\\d\\d?):(?<minute>\\d\\d)"
            + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)? ?(?<after>am|pm)?"
            + " ?(?<zone>z|utc|gmt)?(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)?)?";
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
    private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
    private static final String YEAR = "(?<year>\\d{4})(?!\\d)";
    private static final Pattern YEAR_FIRST =
            Pattern.compile(YEAR + "[-/.年](?<month>\\d\\d?)[-/.月](?<day>\\d\\d?)(?!\\d)日?" + CLOCK);
    private static final Pattern SLASHED = Pattern.compile("(?<day>\\d\\d?)[-/](?<month>\\d\\d?)[-/]" + YEAR + CLOCK);
    private static final List<Pattern> SPELLINGS = List.of(
            YEAR_FIRST,
            SLASHED,
            Pattern.compile("(?<day>\\d\\d?)\\.(?<month>\\d\\d?)\\." + YEAR + CLOCK),
            Pattern.compile(WEEKDAY + DAY + "[- ](?<month>[a-z]{3,9})\\.?,?[- ]" + YEAR + CLOCK),
            Pattern.compile(WEEKDAY + "(?<month>[a-z]{3,9})\\.? " + DAY + ",? " + YEAR + CLOCK));

    private final ZoneId zone;

    // A file's rows mostly share one time.
    private @Nullable String lastText;
    private Instant lastTime = Instant.EPOCH;

    /** {@code zone} is that of the times that name none. */
    public Times(ZoneId zone) {
        this.zone = zone;
    }

    /** A fault's message continues a sentence that begins with the text. */
    public Instant parse(String text) throws CellException {
        if (!text.equals(lastText)) {
            lastTime = parseAfresh(text);
            lastText = text;
        }
        return lastTime;
    }

    private Instant parseAfresh(String text) throws CellException {
        String plain = text.length() > MAX_LENGTH
                ? ""
                : Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        for (Pattern spelling : SPELLINGS) {
            Matcher parts = spelling.matcher(plain);
            if (parts.matches()) {
                try {
                    return instantOf(dateOf(parts, spelling.equals(SLASHED)).atTime(clockOf(parts)), parts);
                } catch (DateTimeException e) {
                    throw new CellException("is not a time that exists");
                }
            }
        }
        throw new CellException("is not a time such as 2030-01-31T08:00:00Z");
    }

    private static LocalDate dateOf(Matcher parts, boolean eitherWay) throws CellException {
        int day = number(parts, "day");
        int month = monthOf(parts.group("month"));
        if (eitherWay && day != month && day <= 12 && month <= 12) {
            throw new CellException("could have the day or the month first; write it with the year first");
        }
        return eitherWay && month > 12
                ? LocalDate.of(number(parts, "year"), day, month)
                : LocalDate.of(number(parts, "year"), month, day);
    }

    private static int monthOf(String text) {
        return Character.isDigit(text.charAt(0))
                ? Integer.parseInt(text)
                : Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
                        .mapToInt(Month::getValue)
                        .findFirst()
                        .orElse(0);
    }

    private static LocalTime clockOf(Matcher parts) {
        int hour = number(parts, "hour");
        String half = parts.group("after") != null ? parts.group("after") : parts.group("before");
        if (half != null && hour <= 12) {
            hour = hour % 12 + (half.equals("pm") || half.equals("下午") ? 12 : 0);
        }
        String fraction = Objects.toString(parts.group("fraction"), "");
        int nanos = Integer.parseInt(fraction + "0".repeat(9 - fraction.length()));
        return LocalTime.of(hour, number(parts, "minute"), number(parts, "second"), nanos);
    }

    private Instant instantOf(LocalDateTime time, Matcher parts) throws CellException {
        String offset = parts.group("offset");
        if (offset != null || parts.group("zone") != null) {
            return time.toInstant(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(time);
        if (offsets.size() > 1) {
            throw new CellException("came twice in " + zone + ", when the clocks went back; add its offset");
        }
        return time.atZone(zone).toInstant();
    }

    private static int number(Matcher parts, String group) {
        String digits = parts.group(group);
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
