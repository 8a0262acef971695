package io.holdfast.replay.books;

import io.holdfast.engine.ledger.NameBook;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Reason;
import io.holdfast.engine.ledger.Totals;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Period;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each balance at the start of a period, its movements by reason, and the balance at the end. */
public final class Statement {
    private final Scope scope;
    private final NameBook names;
    private final Totals opening;
    private final Totals closing;
    private final Map<Reason, Totals> movements = new EnumMap<>(Reason.class);

    /** Takes a statement's rows. */
    public interface Entries {
        /** {@code label} is the SKU, and its location or campaign if the statement is by those. */
        void add(List<String> label, String entry, List<Long> figures) throws IOException;
    }

    Statement(Scope scope, NameBook names) {
        this.scope = scope;
        this.names = names;
        opening = new Totals(scope.facts());
        closing = new Totals(scope.facts());
    }

    /** One period's closing is the next one's opening. */
    public static Listing of(Source source, Period period, Scope scope) throws IOException {
        try (Playback playback = new Playback(source)) {
            period.playToStart(playback);
            Statement statement = new Statement(scope, playback.names());
            new Postings(statement::open).bringForward(playback.state());
            playback.playTo(period.lastMs(), new Postings(statement::move)::read);
            scope.checkNames(playback);
            Listing listing = new Listing("entries", columns(scope));
            statement.giveOut(Comparator.comparing(playback.names()::sku), false, listing::add);
            return period.noteIn(listing).note("sequence", playback.position().sequence());
        }
    }

    static List<String> columns(Scope scope) {
        return scope.columns(List.of("entry"), List.of());
    }

    void clear() {
        opening.clear();
        closing.clear();
        movements.values().forEach(Totals::clear);
    }

    void open(Posting posting) {
        if (scope.covers(posting, names)) {
            add(opening, posting);
            add(closing, posting);
        }
    }

    void move(Posting posting) {
        if (scope.covers(posting, names)) {
            add(movements.computeIfAbsent(posting.reason(), unused -> new Totals(scope.facts())), posting);
            add(closing, posting);
        }
    }

    /** {@code skuOrder} compares the numbers of SKUs. */
    void giveOut(Comparator<Integer> skuOrder, boolean movedOnly, Entries sink) throws IOException {
        for (int row : scope.rows(closing, skuOrder, names)) {
            Map<String, List<Long>> entries = new LinkedHashMap<>();
            entries.put("OPENING", figures(opening, row));
            movements.forEach((reason, totals) -> {
                List<Long> figures = figures(totals, row);
                if (!isZero(figures)) {
                    entries.put(reason.name(), figures);
                }
            });
            boolean moved = entries.size() > 1;
            entries.put("CLOSING", scope.figures(closing, row));
            if (moved || (!movedOnly && !isZero(scope.figures(closing, row)))) {
                List<String> label = scope.label(closing, row, names);
                for (Map.Entry<String, List<Long>> entry : entries.entrySet()) {
                    sink.add(label, entry.getKey(), entry.getValue());
                }
            }
        }
    }

    private void add(Totals totals, Posting posting) {
        totals.add(totals.row(posting.sku(), scope.placeOf(posting)), posting);
    }

    private List<Long> figures(Totals totals, int closingRow) {
        int row = totals.find(closing.sku(closingRow), closing.other(closingRow));
        return row == Totals.ABSENT ? Collections.nCopies(scope.facts().size(), 0L) : scope.figures(totals, row);
    }

    private static boolean isZero(List<Long> figures) {
        return figures.stream().allMatch(figure -> figure == 0);
    }
}
