package io.holdfast.cli;

import io.holdfast.replay.books.Statement;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shows how the books moved over a period. */
@Command(
        name = "statement",
        description = "Shows each opening balance, its movements by reason, and the closing balance, for any period.",
        footer = "%nExample:%n  holdfast replay statement --data data --from 2030-11-01 --to 2030-12-01 --csv",
        sortOptions = false)
final class StatementCommand implements Callable<Integer> {
    @Mixin
    private PeriodOptions period = new PeriodOptions();

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Mixin
    private ListingOptions listing = new ListingOptions();

    @Override
    public Integer call() throws IOException {
        listing.print("OK", Statement.of(listing.source(), period.period(), scope.scope()));
        return 0;
    }
}
