package io.holdfast.engine.ledger.history;

import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.index.Blocks;
import io.holdfast.engine.ledger.index.Changes;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.ledger.index.SkuTrail;
import io.holdfast.protocol.message.Trend;
import io.holdfast.protocol.message.TrendPoint;
import io.holdfast.protocol.wire.GetTrendView;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** A SKU's stock over time. Where its ledger is long, the points come from the index's sums and few events are read. */
public final class TrendReader {
    private static final int DEFAULT_POINTS = 100;
    /** Up to so many blocks are read event by event. */
    private static final int FEW_BLOCKS = 32;
    /** The last block that the index has for the SKU, and the open one. */
    private static final int NEWEST_BLOCKS = 2;

    private final Blocks blocks;
    private final SkuTrail trail;
    private final int sku;
    private final long last;
    private final Postings postings = new Postings(this::post);
    private final List<TrendPoint> points = new ArrayList<>();
    private TrendPoint current = new TrendPoint(0, Instant.EPOCH, 0, 0, 0, 0);
    private long sequence;
    private long timeMs;

    private TrendReader(Blocks blocks, SkuTrail trail, int sku, long last) {
        this.blocks = blocks;
        this.trail = trail;
        this.sku = sku;
        this.last = last;
    }

    /**
     * Reads the events up to {@code last}.
     *
     * @throws io.holdfast.protocol.RefusedException if the ledger does not know the SKU
     */
    public static Trend read(LedgerIndex index, GetTrendView query, long last) throws IOException {
        int sku = HistoryReader.skuNamed(index, query.sku(), last);
        int most = query.pointsOr(DEFAULT_POINTS);
        long fromMs = query.fromOr(0);
        try (Blocks blocks = new Blocks(index)) {
            long[] found = index.blocksOf(sku, last);
            TrendReader reader = new TrendReader(blocks, index.trailOf(sku, last), sku, last);
            reader.collect(Arrays.copyOfRange(found, reader.firstNeeded(found, fromMs), found.length), most);
            return new Trend(thinned(since(reader.points, Instant.ofEpochMilli(fromMs)), most));
        }
    }

    /** The last block that began by a time, or the first. */
    private int firstNeeded(long[] found, long fromMs) throws IOException {
        int low = 0;
        for (int high = fromMs == 0 ? 0 : found.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (blocks.timeOf(found[middle], last) <= fromMs) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private void collect(long[] found, int most) throws IOException {
        int sampled = found.length <= FEW_BLOCKS ? 0 : found.length - NEWEST_BLOCKS;
        int samples = Math.min(sampled, most);
        for (int i = 0; i < samples; i++) {
            open(found[(int) ((long) i * sampled / samples)]);
            keepCurrent();
        }
        for (int i = sampled; i < found.length; i++) {
            open(found[i]);
            if (points.isEmpty() && (current.onHand() | current.held() | current.committed()) != 0) {
                keepCurrent();
            }
            blocks.read(found[i], last, event -> {
                sequence = event.sequence();
                timeMs = event.timeMs();
                postings.read(event.view());
            });
        }
    }

    private void open(long block) throws IOException {
        Changes opening = trail.openingOf(block);
        current = new TrendPoint(
                block - 1,
                Instant.ofEpochMilli(blocks.timeOf(block, last)),
                opening.total(Fact.ON_HAND),
                opening.total(Fact.HELD),
                opening.total(Fact.COMMITTED),
                opening.total(Fact.WATERMARK));
    }

    private void post(Posting posting) {
        if (posting.sku() == sku && posting.location() != 0) {
            current = new TrendPoint(
                    sequence,
                    Instant.ofEpochMilli(timeMs),
                    current.onHand() + posting.change(Fact.ON_HAND),
                    current.held() + posting.change(Fact.HELD),
                    current.committed() + posting.change(Fact.COMMITTED),
                    current.watermark() + posting.change(Fact.WATERMARK));
            keepCurrent();
        }
    }

    /** Only the last of a millisecond stays, so no point shows a command half done. */
    private void keepCurrent() {
        if (!points.isEmpty() && points.get(points.size() - 1).time().equals(current.time())) {
            points.remove(points.size() - 1);
        }
        points.add(current);
    }

    private static List<TrendPoint> since(List<TrendPoint> all, Instant from) {
        long earlier = all.stream().filter(point -> !point.time().isAfter(from)).count();
        return all.subList((int) Math.max(earlier - 1, 0), all.size());
    }

    /** Keeps the first, and the last in each of equal stretches of time. */
    private static List<TrendPoint> thinned(List<TrendPoint> all, int most) {
        if (all.size() <= most) {
            return all;
        }
        long startMs = all.get(0).time().toEpochMilli();
        long lengthMs = all.get(all.size() - 1).time().toEpochMilli() - startMs;
        TreeMap<Long, TrendPoint> byStretch = new TreeMap<>();
        all.forEach(point -> byStretch.put(
                Math.floorDiv((point.time().toEpochMilli() - startMs) * (most - 1) - 1, lengthMs), point));
        return List.copyOf(byStretch.values());
    }
}
