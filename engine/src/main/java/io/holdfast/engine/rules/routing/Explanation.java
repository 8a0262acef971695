package io.holdfast.engine.rules.routing;

import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The choices of one routing, as they were made. */
public final class Explanation {
    /** Past this only the locations that were chosen are noted, so that the reply has a bound. */
    private static final int MAX_REJECTED = 2000;

    /** In thousandths. */
    public record Scores(int distance, int cover, int watermark, int total) {
        public static final Scores ABSENT = new Scores(Absent.INT, Absent.INT, Absent.INT, Absent.INT);
    }

    /** {@code sku} is no row for a step about several. */
    public record Choice(
            int step, boolean overdraft, int sku, int location, Verdict verdict, long units, Scores scores) {}

    private final List<Choice> choices = new ArrayList<>();
    private int step;
    private boolean overdraft;
    private int sku;
    private long[] covers = {};

    public List<Choice> choices() {
        return choices.stream()
                .sorted(Comparator.comparingInt(Choice::step).thenComparing(Choice::verdict))
                .toList();
    }

    void step(boolean ofOverdraft, int onlySku, long[] unitsByLocation) {
        step++;
        overdraft = ofOverdraft;
        sku = onlySku;
        covers = unitsByLocation;
    }

    void note(int location, Verdict verdict) {
        note(location, verdict, Scores.ABSENT);
    }

    void note(int location, Verdict verdict, Scores scores) {
        if (verdict == Verdict.CHOSEN || choices.size() < MAX_REJECTED) {
            choices.add(new Choice(step, overdraft, sku, location, verdict, covers[location], scores));
        }
    }
}
