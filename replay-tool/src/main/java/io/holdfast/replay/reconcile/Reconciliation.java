package io.holdfast.replay.reconcile;

import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the ledger, as of a moment, with the exports of other systems. It only reports. */
public final class Reconciliation {
    /** How far past the moment the ledger is read, to see whether a difference is one of timing. */
    private static final long HINDSIGHT_MS = 24 * 3_600_000;

    private final Exports exports;
    private final @Nullable OrderExport orders;
    private final @Nullable PaymentExport payments;
    private final @Nullable StockExport stock;
    private final Optional<Instant> moment;

    /** Reads the files, so that a wrong one is refused before the long work. Without a moment, it is the last event's. */
    public Reconciliation(Exports exports, Optional<Instant> moment) throws IOException {
        this.exports = exports;
        this.moment = moment;
        orders = exports.orders().isPresent() ? new OrderExport(exports.orders().get(), exports, moment) : null;
        payments = exports.payments().isPresent()
                ? new PaymentExport(exports.payments().get(), exports, moment)
                : null;
        stock = exports.warehouse().isPresent()
                ? new StockExport(exports.warehouse().get(), exports)
                : null;
    }

    /** An export should have every order since {@code from}, or without that, since the day of its first. */
    public Listing against(Source source, Optional<Instant> from) throws IOException {
        if (from.isPresent() && moment.isPresent() && from.get().isAfter(moment.get())) {
            throw new IllegalArgumentException("--from must not be after --at");
        }
        try (Playback playback = new Playback(source)) {
            RecordedOrders recorded = new RecordedOrders(
                    playback.state(),
                    orders == null ? Set.of() : orders.orders.keySet(),
                    payments == null ? Map.of() : payments.orders,
                    from,
                    exports.zone());
            StockCheck shelves = stock == null ? null : new StockCheck(stock, playback);
            Instant at = playback.playToMoment(moment, event -> {
                if (orders != null || payments != null) {
                    recorded.observe(event);
                }
                if (shelves != null) {
                    shelves.observe(event);
                }
            });
            Differences differences = new Differences();
            Listing listing = differences
                    .listing
                    .note("at", at)
                    .note("sequence", playback.position().sequence());
            if (moment.isPresent()) {
                playback.playTo(at.toEpochMilli() + HINDSIGHT_MS, event -> {
                    recorded.observeLater(event);
                    if (shelves != null) {
                        shelves.observeLater(event);
                    }
                });
            }
            checkOrders(recorded, playback.names(), differences);
            if (stock != null && shelves != null) {
                shelves.run(at.toEpochMilli(), differences);
                listing.note("warehouseRows", stock.rows);
            }
            return listing.note("differenceCount", (long) listing.rows().size());
        }
    }

    private void checkOrders(RecordedOrders recorded, LedgerNames names, Differences differences) throws IOException {
        if (orders != null) {
            new OrderCheck(orders, recorded, names, differences).run();
            noteCover(differences.listing, "order", orders.rows, recorded.ofOrders);
        }
        if (payments != null) {
            new PaymentCheck(payments, exports, recorded, differences).run();
            noteCover(differences.listing, "payment", payments.rows, recorded.ofPayments);
        }
    }

    private static void noteCover(Listing listing, String kind, long rows, RecordedOrders.Start start) {
        listing.note(kind + "Rows", rows);
        if (start.fromMs() != RecordedOrders.NEVER) {
            listing.note(kind + "sFrom", Instant.ofEpochMilli(start.fromMs()));
        }
    }
}
