package io.holdfast.cli;

import io.holdfast.replay.books.PastRoute;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Explains a past order's routing. */
@Command(
        name = "explain",
        description =
                "Shows why an order went to its locations: explain-route for its lines, just before it was placed.",
        footer = "%nExample:%n  holdfast replay explain --data data --order A-1001",
        sortOptions = false)
final class ExplainCommand implements Callable<Integer> {
    @Option(names = "--order", required = true, paramLabel = "ID", description = "The order.")
    private String order = "";

    @Mixin
    private ListingOptions listing = new ListingOptions();

    @Override
    public Integer call() throws IOException {
        listing.print("OK", PastRoute.explain(listing.source(), order));
        return 0;
    }
}
