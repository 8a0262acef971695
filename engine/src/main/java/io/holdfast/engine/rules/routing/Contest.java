package io.holdfast.engine.rules.routing;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Categories;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Routes;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Shelves;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.message.Verdict;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One choice of a location: the candidates are narrowed, test by test, and the finalists are scored. Each part of the
 * score is a location's figure against the best among them, in thousandths. Reusable.
 */
final class Contest {
    private static final int FULL = 1000;

    /** Keeps sums over an order, in thousandths, within 64 bits. */
    private static final long MAX_FIGURE = 1_000_000_000_000L;

    private final State state;
    private final Shelves shelves;
    private final int[] candidates = new int[Locations.MAX];
    private final long[] watermarks = new long[Locations.MAX + 1];
    private int count;
    private @Nullable Explanation explanation;
    private Routes.Column routes;
    private final long[] plenty = new long[Locations.MAX + 1];
    private long distanceWeight;
    private long coverWeight;
    private long watermarkWeight;
    private long leastDistance;
    private long mostPlenty;
    private long leastWatermark;

    Contest(State state) {
        this.state = state;
        shelves = new Shelves(state);
        routes = state.routes().to(Table.NONE);
    }

    void explainTo(@Nullable Explanation listener) {
        explanation = listener;
    }

    void begin(Routes.Column toRegion) {
        if (routes != toRegion) {
            routes = toRegion;
        }
        count = 0;
    }

    void enter(int location) {
        candidates[count++] = location;
    }

    void reject(int location, Verdict verdict) {
        if (explanation != null) {
            explanation.note(location, verdict);
        }
    }

    /** Keeps the candidates whose figure is the highest. */
    void keepBest(long[] figures, Verdict otherwise) {
        long best = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, figures[candidates[i]]);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (figures[candidates[i]] == best) {
                candidates[kept++] = candidates[i];
            } else {
                reject(candidates[i], otherwise);
            }
        }
        count = kept;
    }

    /** The best score, and then the first name; or no row. */
    int winner(Need[] needs, int size) {
        if (count == 0 || (count == 1 && explanation == null)) {
            return count == 0 ? Table.NONE : candidates[0];
        }

        weigh(needs, size);
        findBestFigures();
        int best = Table.NONE;
        long bestScore = -1;
        for (int i = 0; i < count; i++) {
            int location = candidates[i];
            long score = weightedSum(location);
            if (score > bestScore
                    || (score == bestScore
                            && state.locations().rank(location)
                                    < state.locations().rank(best))) {
                best = location;
                bestScore = score;
            }
        }
        for (int i = 0; explanation != null && i < count; i++) {
            explain(explanation, candidates[i], best);
        }
        return best;
    }

    /** Each SKU adds its free stock, the weights of its category, and its watermarks. */
    private void weigh(Need[] needs, int size) {
        Categories categories = state.categories();

        distanceWeight = coverWeight = watermarkWeight = 0;
        Arrays.fill(watermarks, 0, state.locations().rowLimit(), 0);
        Arrays.fill(plenty, 0, state.locations().rowLimit(), 0);
        for (int i = 0; i < size; i++) {
            int sku = needs[i].offer.sku();
            long[] free = needs[i].offer.free();
            for (int at = 0; at < count; at++) {
                plenty[candidates[at]] += Math.min(free[candidates[at]], MAX_FIGURE);
            }
            int category = state.skus().category(sku);
            distanceWeight += categories.weight(category, Setting.DISTANCE_WEIGHT);
            coverWeight += categories.weight(category, Setting.COVER_WEIGHT);
            watermarkWeight += categories.weight(category, Setting.WATERMARK_WEIGHT);
            for (int shelf = state.skus().watermark(sku) == 0 ? -1 : shelves.load(sku) - 1; shelf >= 0; shelf--) {
                watermarks[shelves.location(shelf)] +=
                        Math.min(state.stocks().watermark(shelves.stock(shelf)), MAX_FIGURE);
            }
        }
    }

    private void findBestFigures() {
        leastDistance = leastWatermark = Long.MAX_VALUE;
        mostPlenty = 0;
        for (int i = 0; i < count; i++) {
            leastDistance = Math.min(leastDistance, routes.distance(candidates[i]));
            mostPlenty = Math.max(mostPlenty, plenty[candidates[i]]);
            leastWatermark = Math.min(leastWatermark, watermarks[candidates[i]]);
        }
    }

    private long weightedSum(int location) {
        return distanceWeight * distanceScore(location)
                + coverWeight * coverScore(location)
                + watermarkWeight * watermarkScore(location);
    }

    private int distanceScore(int location) {
        return routes.hasDistance(location) ? share(leastDistance + 1, routes.distance(location) + 1L) : 0;
    }

    private int coverScore(int location) {
        return share(plenty[location], mostPlenty);
    }

    private int watermarkScore(int location) {
        return share(leastWatermark + 1, watermarks[location] + 1);
    }

    private static int share(long part, long whole) {
        return part == whole ? FULL : (int) (FULL * part / whole);
    }

    private void explain(Explanation listener, int location, int winner) {
        listener.note(
                location,
                location == winner ? Verdict.CHOSEN : Verdict.LOWER_SCORE,
                new Explanation.Scores(distanceScore(location), coverScore(location), watermarkScore(location), (int)
                        (weightedSum(location) / Math.max(distanceWeight + coverWeight + watermarkWeight, 1))));
    }
}
