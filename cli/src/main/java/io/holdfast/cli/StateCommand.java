package io.holdfast.cli;

import io.holdfast.replay.books.PastState;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows the books at a past moment. */
@Command(
        name = "state",
        description = "Shows every balance, and what was for sale, at a past moment.",
        footer = "%nExample:%n  holdfast replay state --data data --at 2030-11-11T00:05:00+08:00 --by location",
        sortOptions = false)
final class StateCommand implements Callable<Integer> {
    @Option(
            names = "--at",
            paramLabel = "TIME",
            description = "The moment, whose own events count. Default: the last event's.")
    private @Nullable String at;

    @Mixin
    private Moments moments = new Moments();

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Mixin
    private ListingOptions listing = new ListingOptions();

    @Override
    public Integer call() throws IOException {
        listing.print("OK", PastState.at(listing.source(), moments.parse("--at", at), scope.scope()));
        return 0;
    }
}
