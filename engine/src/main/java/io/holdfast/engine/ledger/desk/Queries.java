package io.holdfast.engine.ledger.desk;

import io.holdfast.protocol.message.EventKind;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.wire.GetHistoryView;
import io.holdfast.protocol.wire.ReadFeedView;

/** The desk's commands as records. */
final class Queries {
    private Queries() {}

    static GetHistory of(GetHistoryView query) {
        return new GetHistory(
                query.order().isEmpty() ? null : query.order().toString(),
                query.sku().isEmpty() ? null : query.sku().toString(),
                query.newestFirstOr(false),
                query.hasCursor() ? query.cursor() : null,
                query.hasLimit() ? query.limit() : null);
    }

    static ReadFeed of(ReadFeedView query) {
        return new ReadFeed(
                query.hasAfter() ? query.after() : null,
                query.kinds().isEmpty()
                        ? null
                        : query.kinds().map(entry -> EventKind.of(entry.kind().toString())),
                query.hasLimit() ? query.limit() : null);
    }
}
