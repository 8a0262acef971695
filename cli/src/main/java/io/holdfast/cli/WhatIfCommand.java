package io.holdfast.cli;

import io.holdfast.replay.whatif.Question;
import io.holdfast.replay.whatif.WhatIf;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Puts a price on another policy. */
@Command(
        name = "what-if",
        description =
                "Runs a past sale again under other overdraft limits or hold times, and shows the extra sales against the expected compensation.",
        footer =
                "%nExample:%n  holdfast replay what-if --data data --from 2030-11-11 --to 2030-11-12 --sku mug --limit 50,200",
        sortOptions = false)
final class WhatIfCommand implements Callable<Integer> {
    @Option(
            names = "--limit",
            split = ",",
            paramLabel = "UNITS",
            description = "Overdraft limits to try, for each SKU.")
    private List<Long> limits = new ArrayList<>();

    @Option(names = "--hold-seconds", split = ",", paramLabel = "SECONDS", description = "Hold times to try.")
    private List<Integer> holdSeconds = new ArrayList<>();

    @Option(
            names = "--sku",
            paramLabel = "SKU",
            description = "A SKU to change and count; may be repeated. Default: all that had demand.")
    private List<String> skus = new ArrayList<>();

    @Mixin
    private PeriodOptions period = new PeriodOptions();

    @Option(
            names = "--new-buyer-percent",
            paramLabel = "N",
            description = "The share of refused demand that was not a retry. Default: 100.")
    private int newBuyerPercent = 100;

    @Option(
            names = "--restock-percent",
            paramLabel = "N",
            description =
                    "The chance of getting a unit that is still missing at the end, and not promised. Default: 0.")
    private int restockPercent;

    @Option(
            names = "--wait-days",
            paramLabel = "N",
            description = "How long after --to goods still come in time. Default: 7.")
    private int waitDays = 7;

    @Option(names = "--price", paramLabel = "AMOUNT", description = "In minor units, for a SKU whose orders gave none.")
    private long price;

    @Mixin
    private ListingOptions listing = new ListingOptions();

    @Override
    public Integer call() throws IOException {
        Question question = new Question(
                period.period(), skus, limits, holdSeconds, newBuyerPercent, restockPercent, waitDays, price);
        listing.print("OK", WhatIf.answer(listing.source(), question));
        return 0;
    }
}
