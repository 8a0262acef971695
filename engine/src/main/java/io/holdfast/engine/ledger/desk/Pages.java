package io.holdfast.engine.ledger.desk;

import static io.holdfast.protocol.codec.RecordValues.encode;

import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.FeedPage;
import io.holdfast.protocol.message.History;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Trend;
import io.holdfast.protocol.message.TrendPoint;
import io.holdfast.protocol.wire.FeedPageWriter;
import io.holdfast.protocol.wire.HistoryWriter;
import io.holdfast.protocol.wire.TrendWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The desk's replies as frames. */
final class Pages {
    private Pages() {}

    static void write(History page, FrameSink sink) {
        HistoryWriter out = new HistoryWriter(sink);
        out.begin(Result.OK, false, encode("cursor", page.cursor()));
        for (LedgerEntry entry : page.entries()) {
            out.add(
                    entry.sequence(),
                    entry.time().toEpochMilli(),
                    encode("actor", entry.actor()),
                    Text.of(entry.reason()),
                    encode("order", entry.order()),
                    encode("reference", entry.reference()),
                    encode("sku", entry.sku()),
                    encode("location", entry.location()),
                    encode("campaign", entry.campaign()),
                    encode("units", entry.units()),
                    encode("fact", entry.fact()),
                    encode("before", entry.before()),
                    encode("after", entry.after()));
        }
        out.end();
    }

    static void write(Trend trend, FrameSink sink) {
        TrendWriter out = new TrendWriter(sink);
        out.begin(Result.OK, false);
        for (TrendPoint point : trend.points()) {
            out.add(
                    point.sequence(),
                    point.time().toEpochMilli(),
                    point.onHand(),
                    point.held(),
                    point.committed(),
                    point.watermark());
        }
        out.end();
    }

    static void write(FeedPage page, FrameSink sink) {
        FeedPageWriter out = new FeedPageWriter(sink);
        out.begin(Result.OK, false, page.cursor(), page.more());
        for (FeedEvent event : page.events()) {
            byte[] json = event.json().getBytes(StandardCharsets.UTF_8);
            out.add(
                    event.sequence(),
                    event.time().toEpochMilli(),
                    Text.of(event.kind()),
                    encode("actor", event.actor()),
                    encode("order", event.order()),
                    encode("sku", event.sku()),
                    new Text().wrap(Arrays.copyOf(json, json.length + Text.SLACK), 0, json.length));
        }
        out.end();
    }
}
