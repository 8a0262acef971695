package io.holdfast.cli;

import io.holdfast.replay.playback.Period;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a period. */
final class PeriodOptions {
    @Option(names = "--from", paramLabel = "TIME", description = "The period's first moment. Default: the journal's.")
    private @Nullable String from;

    @Option(names = "--to", paramLabel = "TIME", description = "The first moment after the period. Default: now.")
    private @Nullable String to;

    @Mixin
    private Moments moments = new Moments();

    Period period() {
        return new Period(moments.parse("--from", from), moments.parse("--to", to));
    }
}
