package io.holdfast.replay.books;

import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Totals;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.GetCampaign;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.Stock;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Sandbox;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The balances at a moment, and what the rules would have offered for sale from them. */
public final class PastState {
    private PastState() {}

    /** Without a moment, after the last event. */
    public static Listing at(Source source, Optional<Instant> moment, Scope scope) throws IOException {
        try (Playback playback = new Playback(source)) {
            Instant at = playback.playToMoment(moment, event -> {});
            scope.checkNames(playback);
            LedgerNames names = playback.names();
            Totals totals = new Totals(scope.facts());
            new Postings(posting -> {
                        if (scope.covers(posting, names)) {
                            totals.add(totals.row(posting.sku(), scope.placeOf(posting)), posting);
                        }
                    })
                    .bringForward(playback.state());
            Sandbox rules = new Sandbox(playback.state(), playback.position(), event -> {});
            rules.jumpTo(at.toEpochMilli());
            List<String> offer = List.of("available", scope.by() == Scope.By.CAMPAIGN ? "sellable" : "halted");
            Listing listing = new Listing("balances", scope.columns(List.of(), offer))
                    .note("at", at)
                    .note("sequence", playback.position().sequence());
            for (int row : scope.rows(totals, Comparator.comparing(names::sku), names)) {
                List<String> label = scope.label(totals, row, names);
                listing.add(label, scope.figures(totals, row), offer(rules, scope.by(), label));
            }
            return listing;
        }
    }

    private static List<Object> offer(Sandbox rules, Scope.By by, List<String> label) {
        if (by == Scope.By.CAMPAIGN) {
            Account account =
                    rules.call(GetCampaign.of(label.get(1), label.get(0))).value();
            return List.of(account.available(), account.sellable());
        }
        GetStock read = GetStock.of(label.get(0));
        Stock stock = rules.call(by == Scope.By.SKU ? read : read.withLocation(label.get(1)))
                .value();
        return List.of(stock.available(), stock.halted());
    }
}
