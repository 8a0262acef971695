package io.holdfast.replay.books;

import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.NameBook;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Totals;
import io.holdfast.engine.state.State;
import io.holdfast.replay.playback.Playback;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which balances to show.
 *
 * @param by what each is of
 * @param sku the only SKU, if any
 * @param place the only location or campaign, if any
 */
public record Scope(By by, Optional<String> sku, Optional<String> place) {
    /** A SKU over all its locations, a SKU at a location, or a SKU in a campaign. */
    public enum By {
        SKU,
        LOCATION,
        CAMPAIGN
    }

    public static Scope of(By by) {
        return new Scope(by, Optional.empty(), Optional.empty());
    }

    List<Fact> facts() {
        return by == By.CAMPAIGN ? Fact.OF_ACCOUNT : Fact.OF_STOCK;
    }

    List<String> columns(List<String> before, List<String> after) {
        List<String> names =
                by == By.SKU ? List.of("sku") : List.of("sku", by == By.LOCATION ? "location" : "campaign");
        return Stream.of(names, before, facts().stream().map(Fact::label).toList(), after)
                .flatMap(List::stream)
                .toList();
    }

    void checkNames(Playback playback) throws IOException {
        State state = playback.state();
        if (sku.isPresent()) {
            playback.numberOf("SKU", state.skus(), sku.get());
        }
        if (place.isPresent() && by == By.CAMPAIGN) {
            playback.numberOf("campaign", state.campaigns(), place.get());
        } else if (place.isPresent()) {
            playback.numberOf("location", state.locations(), place.get());
        }
    }

    boolean covers(Posting posting, NameBook names) {
        return (by == By.CAMPAIGN ? posting.campaign() : posting.location()) != 0
                && (sku.isEmpty() || sku.get().equals(names.sku(posting.sku())))
                && (place.isEmpty() || place.get().equals(placeName(placeOf(posting), names)));
    }

    int placeOf(Posting posting) {
        return switch (by) {
            case SKU -> 0;
            case LOCATION -> posting.location();
            case CAMPAIGN -> posting.campaign();
        };
    }

    /** The first cells of a row. */
    List<String> label(Totals totals, int row, NameBook names) {
        String name = names.sku(totals.sku(row));
        return by == By.SKU ? List.of(name) : List.of(name, placeName(totals.other(row), names));
    }

    /** {@code skuOrder} compares the numbers of SKUs, whose places then go by name. */
    List<Integer> rows(Totals totals, Comparator<Integer> skuOrder, NameBook names) {
        return IntStream.range(0, totals.size())
                .boxed()
                .sorted(Comparator.<Integer, Integer>comparing(totals::sku, skuOrder)
                        .thenComparing(row -> placeName(totals.other(row), names)))
                .toList();
    }

    List<Long> figures(Totals totals, int row) {
        return facts().stream().map(fact -> totals.get(row, fact)).toList();
    }

    private String placeName(int number, NameBook names) {
        return by == By.CAMPAIGN ? names.campaign(number) : names.location(number);
    }
}
