package io.holdfast.replay.books;

import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.ledger.index.Events;
import io.holdfast.engine.state.EventApplier;
import io.holdfast.engine.store.Position;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.message.Choice;
import io.holdfast.protocol.message.ExplainRoute;
import io.holdfast.protocol.message.Routing;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.RecordedLines;
import io.holdfast.replay.playback.Sandbox;
import io.holdfast.replay.playback.Source;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why an order went where it did: the rules explain its lines against the state just before it was placed. */
public final class PastRoute {
    private static final List<String> COLUMNS = List.of(
            "step",
            "sku",
            "location",
            "verdict",
            "overdraft",
            "units",
            "distance",
            "distanceScore",
            "coverScore",
            "watermarkScore",
            "score");

    private final Playback playback;
    private final String order;
    private final Events events = new Events();
    private final List<String> placed = new ArrayList<>();
    private @Nullable ExplainRoute question;

    private boolean forced;
    private long sequence;
    private long timeMs;

    private PastRoute(Playback playback, String order) {
        this.playback = playback;
        this.order = order;
    }

    /** Of the first order that had this id. */
    public static Listing explain(Source source, String order) throws IOException {
        try (Playback playback = new Playback(source)) {
            PastRoute route = new PastRoute(playback, order);
            playback.playWhile(route::isBeforeOrder, event -> {});
            return route.ask();
        }
    }

    /** Applies the first part of the record that has the order, since the commands before it there count too. */
    private boolean isBeforeOrder(JournalRecord record) {
        if (!seekOrder(record)) {
            return true;
        }
        timeMs = record.timeMs();
        sequence = events.sequence();
        EventApplier applier = new EventApplier(playback.state());
        applier.time(timeMs);
        for (events.of(record); events.next() && events.sequence() < sequence; ) {
            EventView event = events.view();
            event.sendTo(applier);
            playback.names().learn(event);
        }
        take((OrderReservedView) events.view());
        return false;
    }

    private boolean seekOrder(JournalRecord record) {
        for (events.of(record); events.next(); ) {
            if (events.template() == OrderReservedView.TEMPLATE_ID
                    && events.view().order().toString().equals(order)) {
                return true;
            }
        }
        return false;
    }

    private void take(OrderReservedView event) {
        LedgerNames names = playback.names();
        ExplainRoute lines = ExplainRoute.of(RecordedLines.of(event, names)).withSplit(event.split());
        question = event.region().isEmpty()
                ? lines
                : lines.withRegion(event.region().toString());
        forced = event.forced();
        for (int i = 0; i < event.pieces().size(); i++) {
            HeldPieceView piece = event.pieces().get(i);
            placed.add(piece.quantity() + " of " + names.sku(piece.sku())
                    + (event.waiting() ? " on the waitlist" : " at " + names.location(piece.location())));
        }
    }

    private Listing ask() throws IOException {
        if (question == null) {
            throw new IOException(
                    "the journal has no order " + Words.quote(order) + "; one that was refused is not recorded");
        }
        Sandbox rules = new Sandbox(playback.state(), new Position(sequence - 1, 0, timeMs), event -> {});
        Routing routing = rules.call(question).value();
        Listing listing = new Listing("choices", COLUMNS)
                .note("order", order)
                .note("placedAt", Instant.ofEpochMilli(timeMs))
                .note("sequence", sequence)
                .note("placed", placed)
                .note("forced", forced)
                .note("outcome", routing.outcome().name());
        for (Choice choice : routing.choices()) {
            listing.add(
                    (long) choice.step(),
                    Objects.toString(choice.sku(), ""),
                    choice.location(),
                    choice.verdict().name(),
                    choice.overdraft(),
                    choice.units(),
                    Stream.of(
                                    choice.distance(),
                                    choice.distanceScore(),
                                    choice.coverScore(),
                                    choice.watermarkScore(),
                                    choice.score())
                            .<Object>map(figure -> figure == null ? "" : Long.valueOf(figure))
                            .toList());
        }
        return listing;
    }
}
