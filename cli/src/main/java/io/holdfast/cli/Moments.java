package io.holdfast.cli;

import io.holdfast.tables.CellException;
import io.holdfast.tables.Times;
import io.holdfast.tables.Words;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Times on the command line, in any spelling that a table may have. */
final class Moments {
    @Option(
            names = "--time-zone",
            paramLabel = "ZONE",
            description = "For times that name none, such as Asia/Shanghai. Default: this machine's.")
    private ZoneId zone = ZoneId.systemDefault();

    static Optional<Instant> parse(String option, @Nullable String text, ZoneId zone) {
        if (text == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Times(zone).parse(text));
        } catch (CellException e) {
            throw new IllegalArgumentException(option + " " + Words.quote(text) + " " + e.reason(), e);
        }
    }

    Optional<Instant> parse(String option, @Nullable String text) {
        return parse(option, text, zone);
    }
}
