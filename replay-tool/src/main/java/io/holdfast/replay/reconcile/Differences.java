package io.holdfast.replay.reconcile;

import io.holdfast.replay.playback.Listing;
import io.holdfast.tables.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The differences found, as the rows of the answer. */
final class Differences {
    /** What kind of difference it is. The names are part of the output. */
    enum Kind {
        ORDER_NOT_IN_LEDGER,
        ORDER_NOT_IN_EXPORT,
        ORDER_STATUS,
        ORDER_QUANTITY,
        PAID_NOT_CONFIRMED,
        CONFIRMED_NOT_PAID,
        REFUND_DUE,
        REFUNDED_NOT_RELEASED,
        PAID_TWICE,
        PAYMENT_AMOUNT,
        STOCK_NOT_IN_LEDGER,
        STOCK_NOT_IN_EXPORT,
        STOCK_QUANTITY
    }

    /** What a difference is about, and its first line in the export, or 0. */
    record Subject(String order, String sku, String location, long line) {
        static Subject ofOrder(String order, long line) {
            return new Subject(order, "", "", line);
        }
    }

    final Listing listing = new Listing(
            "differences", List.of("kind", "order", "sku", "location", "line", "ledger", "export", "cause"));

    void add(Kind kind, Subject subject, Object ledger, Object export, String cause) {
        listing.add(
                kind.name(),
                subject.order(),
                subject.sku(),
                subject.location(),
                subject.line() == 0 ? "" : subject.line(),
                ledger,
                export,
                cause);
    }

    /** The names of the other side, for finding the one that a spreadsheet or a typist changed. */
    static Map<String, String> byLikeness(Stream<String> names) {
        return names.collect(Collectors.toMap(Differences::likeness, name -> name, (first, next) -> first));
    }

    static String likeness(String name) {
        return Words.fold(name).replaceFirst("^0+", "");
    }

    static String time(long timeMs) {
        return Instant.ofEpochMilli(timeMs).toString();
    }
}
