package io.holdfast.replay.whatif;

import io.holdfast.engine.event.DemandRefusedView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.PaymentRefusedView;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** What the recorded orders tell of the buyers who were refused: how much they want, at what price, and when they pay. */
final class Survey {
    private static final int SAMPLE_SIZE = 10_000;

    /** What one buyer did, in milliseconds after reserving. */
    static final class Fate {
        static final long NEVER = -1;

        long paysAfter = NEVER;
        long cancelsAfter = NEVER;
        private final String order;
        private final long placedAt;
        private boolean known;

        private Fate(String order, long placedAt) {
            this.order = order;
            this.placedAt = placedAt;
        }
    }

    private static final class Mean {
        private double sum;
        private long weight;

        void add(long value, long times) {
            if (value != Absent.LONG) {
                sum += (double) value * times;
                weight += times;
            }
        }

        double or(double fallback) {
            return weight == 0 ? fallback : sum / weight;
        }
    }

    private record Goods(Mean size, Mean price, Mean margin) {}

    private final Question question;
    private final Playback playback;
    private final Map<Integer, Goods> goods = new TreeMap<>();
    private final List<Fate> sample = new ArrayList<>();
    private final Map<String, Fate> sampled = new HashMap<>();
    private final Set<String> wanted;

    // Seeded, so that the same question always has the same answer.
    private final Random random = new Random(0);
    private long orders;
    private long refusedUnits;

    private Survey(Question question, Playback playback) {
        this.question = question;
        this.playback = playback;
        wanted = Set.copyOf(question.skus());
    }

    static Survey of(Source source, Question question) throws IOException {
        try (Playback playback = new Playback(source)) {
            question.period().playToStart(playback);
            Survey survey = new Survey(question, playback);
            playback.playTo(question.horizonMs(), survey::observe);
            for (String sku : question.skus()) {
                playback.numberOf("SKU", playback.state().skus(), sku);
            }
            if (survey.goods.isEmpty()) {
                throw new IOException("there was no demand in that period, so there is nothing to run again");
            }
            survey.sample.removeIf(fate -> !fate.known);
            Collections.shuffle(survey.sample, survey.random);
            return survey;
        }
    }

    Set<Integer> skus() {
        return goods.keySet();
    }

    boolean covers(int sku) {
        return goods.containsKey(sku);
    }

    long orders() {
        return orders;
    }

    long refusedUnits() {
        return refusedUnits;
    }

    /** Of the orders whose end is known. */
    List<Fate> fates() {
        return sample;
    }

    int usualQuantity(int sku) {
        return (int) Math.round(goodsOf(sku).size.or(1));
    }

    double price(int sku) {
        return goodsOf(sku).price.or((double) question.price());
    }

    /** Or NaN. */
    double margin(int sku) {
        return goodsOf(sku).margin.or(Double.NaN);
    }

    long unpricedSkus() {
        return goods.values().stream().filter(each -> each.price.weight == 0).count();
    }

    private void observe(View event) {
        long nowMs = playback.state().nowMs();
        boolean inPeriod = nowMs <= question.period().lastMs();
        if (event instanceof OrderReservedView reserved) {
            if (inPeriod && !reserved.forced()) {
                noteOrder(reserved, nowMs);
            }
        } else if (event instanceof DemandRefusedView refused) {
            if (inPeriod && isWanted(refused.sku())) {
                goodsOf(refused.sku());
                refusedUnits += refused.units();
            }
        } else if (event instanceof EventView other && !other.order().isEmpty()) {
            Fate fate = sampled.get(other.order().toString());
            if (fate != null) {
                noteFate(fate, event, nowMs - fate.placedAt);
            }
        }
    }

    private void noteOrder(OrderReservedView event, long nowMs) {
        boolean counts = false;
        for (int i = 0; i < event.pieces().size(); i++) {
            HeldPieceView piece = event.pieces().get(i);
            if (isWanted(piece.sku())) {
                counts = true;
                Goods each = goodsOf(piece.sku());
                each.size.add(piece.quantity(), 1);
                each.price.add(piece.price(), piece.quantity());
                each.margin.add(piece.margin(), piece.quantity());
            }
        }
        orders += counts ? 1 : 0;
        // One who waits pays when stock comes, which says nothing of how long paying takes.
        if (counts && !event.waiting()) {
            addToSample(event.order(), nowMs);
        }
    }

    /** Each order has the same chance of being in the sample at the end. */
    private void addToSample(Text order, long nowMs) {
        long place = sample.size() < SAMPLE_SIZE ? sample.size() : random.nextLong(orders);
        if (place < SAMPLE_SIZE) {
            Fate fate = new Fate(order.toString(), nowMs);
            if (place == sample.size()) {
                sample.add(fate);
            } else {
                sampled.remove(sample.set((int) place, fate).order);
            }
            sampled.put(fate.order, fate);
        }
    }

    private static void noteFate(Fate fate, View event, long afterMs) {
        if ((event instanceof OrderConfirmedView || event instanceof PaymentRefusedView)
                && fate.paysAfter == Fate.NEVER) {
            fate.paysAfter = afterMs;
        } else if (event instanceof OrderCancelledView && fate.cancelsAfter == Fate.NEVER) {
            fate.cancelsAfter = afterMs;
        } else if (!(event instanceof OrderExpiredView)) {
            return;
        }
        fate.known = true;
    }

    private boolean isWanted(int sku) {
        return wanted.isEmpty() || wanted.contains(playback.names().sku(sku));
    }

    private Goods goodsOf(int sku) {
        return goods.computeIfAbsent(sku, unused -> new Goods(new Mean(), new Mean(), new Mean()));
    }
}
