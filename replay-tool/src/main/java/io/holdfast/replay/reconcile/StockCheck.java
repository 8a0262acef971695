package io.holdfast.replay.reconcile;

import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Reason;
import io.holdfast.engine.ledger.Totals;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.reconcile.Differences.Kind;
import io.holdfast.replay.reconcile.Differences.Subject;
import io.holdfast.replay.reconcile.StockExport.Figure;
import io.holdfast.replay.reconcile.StockExport.Shelf;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Follows the shelves through the ledger, and compares {@code onHand} with the warehouse's figures. */
final class StockCheck {
    /** How long before the moment a figure may have been right, for its age to count as the likely cause. */
    private static final long RECENT_MS = 24 * 3_600_000;

    private record Confusion(List<Fact> facts, int sign, String words) {}

    private static final List<Confusion> CONFUSIONS = List.of(
            new Confusion(
                    List.of(Fact.COMMITTED),
                    -1,
                    "the paid units: they have left without a ship, or the export leaves them out"),
            new Confusion(
                    List.of(Fact.HELD, Fact.COMMITTED),
                    -1,
                    "the reserved units: the export may give what is available"),
            new Confusion(List.of(Fact.IN_TRANSIT), 1, "the units in transit: they have come without an arrive"),
            new Confusion(List.of(Fact.INCOMING), 1, "the promised supply: it has come without a receive"),
            new Confusion(List.of(Fact.INSPECTION), 1, "the returns that await inspection, which the export counts"),
            new Confusion(List.of(Fact.DAMAGED), 1, "the damaged units, which the export counts"),
            new Confusion(
                    List.of(Fact.INSPECTION, Fact.DAMAGED),
                    1,
                    "the returned and damaged units, which the export counts"));

    private final StockExport export;
    private final Playback playback;
    private final boolean byLocation;
    private final Totals totals = new Totals(Fact.OF_STOCK);
    private final Postings postings = new Postings(this::post);
    private final Postings laterPostings = new Postings(this::postLater);

    // Of the shelves in the export: the movement that last took onHand away from its figure, and the first after the
    // moment that brought it there.
    private record Movement(Reason reason, long timeMs) {}

    private final Map<Shelf, Movement> left = new HashMap<>();
    private final Map<Shelf, Movement> reached = new HashMap<>();
    private final Map<Shelf, Long> changeSince = new HashMap<>();

    StockCheck(StockExport export, Playback playback) {
        this.export = export;
        this.playback = playback;
        byLocation = export.isByLocation();
        postings.bringForward(playback.state());
    }

    void observe(View event) {
        postings.read(event);
    }

    void observeLater(View event) {
        laterPostings.read(event);
    }

    void run(long momentMs, Differences differences) throws IOException {
        refuseStrange();
        Set<String> locations =
                export.shelves.keySet().stream().map(Shelf::location).collect(Collectors.toSet());
        Map<Shelf, Long> gaps = new LinkedHashMap<>();
        export.shelves.forEach((shelf, figure) -> gaps.put(shelf, figure.units() - fact(shelf, Fact.ON_HAND)));
        for (int row = 0; row < totals.size(); row++) {
            Shelf shelf = shelfOf(totals.sku(row), totals.other(row));
            if (locations.contains(shelf.location())) {
                gaps.putIfAbsent(shelf, -totals.get(row, Fact.ON_HAND));
            }
        }
        gaps.values().removeIf(gap -> gap == 0);
        Map<String, List<Shelf>> alike =
                gaps.keySet().stream().collect(Collectors.groupingBy(shelf -> Differences.likeness(shelf.sku())));
        gaps.forEach((shelf, gap) -> {
            Figure figure = export.shelves.get(shelf);
            Optional<Shelf> opposite = alike.getOrDefault(Differences.likeness(shelf.sku()), List.of()).stream()
                    .filter(other -> gaps.getOrDefault(other, 0L) == -gap)
                    .findFirst();
            differences.add(
                    figure == null
                            ? Kind.STOCK_NOT_IN_EXPORT
                            : isKnown(shelf) ? Kind.STOCK_QUANTITY : Kind.STOCK_NOT_IN_LEDGER,
                    new Subject("", shelf.sku(), shelf.location(), figure == null ? 0 : figure.line()),
                    isKnown(shelf) ? fact(shelf, Fact.ON_HAND) : "",
                    figure == null ? "" : figure.units(),
                    opposite.map(other -> whyOpposite(shelf, other)).orElseGet(() -> why(shelf, gap, momentMs)));
        });
    }

    private void refuseStrange() throws IOException {
        Map.Entry<Shelf, Figure> first = export.shelves.entrySet().iterator().next();
        if (export.shelves.keySet().stream().allMatch(shelf -> skuOf(shelf) == 0)) {
            throw ExportRows.strange(
                    export.file, "SKU", first.getKey().sku(), first.getValue().line());
        }
        if (byLocation && export.shelves.keySet().stream().allMatch(shelf -> locationOf(shelf) == 0)) {
            throw export.file.fault("has no location that the ledger knows, from "
                    + Words.quote(first.getKey().location()) + " on line "
                    + first.getValue().line() + " on. If it is all of one, name that with --location.");
        }
        Map<String, String> known = Differences.byLikeness(
                IntStream.range(1, playback.state().locations().rowLimit()).mapToObj(playback.names()::location));
        for (Map.Entry<Shelf, Figure> row : export.shelves.entrySet()) {
            String alike = !byLocation || locationOf(row.getKey()) != 0
                    ? null
                    : known.get(Differences.likeness(row.getKey().location()));
            if (alike != null) {
                throw export.file.fault(
                        "has the location " + Words.quote(row.getKey().location()) + " on line "
                                + row.getValue().line() + ", which the ledger spells " + Words.quote(alike));
            }
        }
    }

    private static String whyOpposite(Shelf shelf, Shelf other) {
        return shelf.sku().equals(other.sku())
                ? "It differs by the opposite at " + Words.quote(other.location())
                        + ": units moved, or shipped from the other, unrecorded."
                : "Spelling: " + Words.quote(other.sku()) + " differs by the opposite.";
    }

    private String why(Shelf shelf, long gap, long momentMs) {
        Figure figure = export.shelves.get(shelf);
        if (!isKnown(shelf)) {
            return skuOf(shelf) == 0
                    ? "The ledger has never had this SKU, so it is not on sale."
                    : "The ledger has no such location.";
        }
        Movement after = reached.get(shelf);
        Movement before = left.get(shelf);
        if (after != null) {
            return "Timing: the ledger has this figure from " + describe(after) + ", after the moment compared.";
        }
        for (Confusion confusion : CONFUSIONS) {
            if (gap
                    == confusion.sign()
                            * confusion.facts().stream()
                                    .mapToLong(fact -> fact(shelf, fact))
                                    .sum()) {
                return "The difference equals " + confusion.words() + ".";
            }
        }
        if (figure == null) {
            return "The export leaves it out, or the warehouse has none left.";
        } else if (figure.rows() > 1 && figure.units() == figure.rows() * fact(shelf, Fact.ON_HAND)) {
            return "The export has this row " + figure.rows() + " times.";
        } else if (before != null && momentMs - before.timeMs() <= RECENT_MS) {
            return "The ledger had this figure until " + describe(before)
                    + ". The export is older, or the warehouse missed that.";
        }
        return gap < 0
                ? "Units were lost, damaged or shipped without a record. Count them."
                : "Goods or a return came in without a record, or a shipment was booked that has not left.";
    }

    private static String describe(Movement movement) {
        return Differences.time(movement.timeMs()) + " (" + movement.reason() + ")";
    }

    private void post(Posting posting) {
        if (posting.location() == 0) {
            return;
        }
        int row = totals.row(posting.sku(), byLocation ? posting.location() : 0);
        if (posting.change(Fact.ON_HAND) != 0 && posting.reason() != Reason.BROUGHT_FORWARD) {
            Shelf shelf = shelfOf(posting.sku(), posting.location());
            Figure figure = export.shelves.get(shelf);
            if (figure != null && figure.units() == totals.get(row, Fact.ON_HAND)) {
                left.put(shelf, new Movement(posting.reason(), playback.state().nowMs()));
            }
        }
        totals.add(row, posting);
    }

    private void postLater(Posting posting) {
        if (posting.change(Fact.ON_HAND) != 0) {
            Shelf shelf = shelfOf(posting.sku(), posting.location());
            Figure figure = export.shelves.get(shelf);
            if (figure != null
                    && figure.units()
                            == fact(shelf, Fact.ON_HAND)
                                    + changeSince.merge(shelf, posting.change(Fact.ON_HAND), Long::sum)) {
                reached.putIfAbsent(
                        shelf, new Movement(posting.reason(), playback.state().nowMs()));
            }
        }
    }

    private long fact(Shelf shelf, Fact fact) {
        int row = totals.find(skuOf(shelf), locationOf(shelf));
        return row == Totals.ABSENT ? 0 : totals.get(row, fact);
    }

    private boolean isKnown(Shelf shelf) {
        return skuOf(shelf) != 0 && (!byLocation || locationOf(shelf) != 0);
    }

    private int skuOf(Shelf shelf) {
        return playback.state().skus().find(Text.of(shelf.sku()));
    }

    private int locationOf(Shelf shelf) {
        return byLocation ? playback.state().locations().find(Text.of(shelf.location())) : 0;
    }

    private Shelf shelfOf(int sku, int location) {
        return new Shelf(
                playback.names().sku(sku), byLocation ? playback.names().location(location) : "");
    }
}
