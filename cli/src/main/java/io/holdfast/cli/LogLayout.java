package io.holdfast.cli;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.StackTraceElementProxy;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An entry is one line, and then any stack frames, indented. No text in it can begin a line. */
final class LogLayout extends LayoutBase<ILoggingEvent> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT)
            .withZone(ZoneId.systemDefault());

    /** Controls, line and paragraph separators, and the marks that reverse the text after them. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\u2028-\\u202E\\u2066-\\u2069]");

    static String oneLine(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        StringBuilder line = new StringBuilder(String.valueOf(event.getFormattedMessage()));
        StackTraceElementProxy[] frames = {};
        for (IThrowableProxy fault = event.getThrowableProxy(); fault != null; fault = fault.getCause()) {
            line.append(" Cause: ").append(fault.getClassName());
            if (fault.getMessage() != null) {
                line.append(": ").append(fault.getMessage());
            }
            frames = fault.getStackTraceElementProxyArray();
        }
        return TIME.format(event.getInstant()) + " " + event.getLevel() + " " + oneLine(line.toString()) + "\n"
                + Stream.of(frames).map(frame -> "\t" + frame + "\n").collect(Collectors.joining());
    }
}
