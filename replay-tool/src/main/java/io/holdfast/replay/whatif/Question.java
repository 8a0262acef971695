package io.holdfast.replay.whatif;

import io.holdfast.engine.state.Settings;
import io.holdfast.replay.playback.Period;
import java.util.List;
import java.util.Optional;

/**
 * What to try, and what to assume where the ledger cannot know. Every limit is tried with every hold time.
 *
 * @param skus those to change and to count; if empty, all that had demand in the period
 * @param newBuyerPercent the share of refused units that were not somebody trying again
 * @param restockPercent the chance of getting a unit that is still missing at the end, and that nobody has promised
 * @param waitDays how long after the period goods may still come in time
 * @param price in minor units, of a SKU whose orders gave none
 */
public record Question(
        Period period,
        List<String> skus,
        List<Long> limits,
        List<Integer> holdSeconds,
        int newBuyerPercent,
        int restockPercent,
        int waitDays,
        long price) {
    private static final int MAX_TRIALS = 100;
    private static final int MAX_DAYS = 366;
    private static final long DAY_MS = 86_400_000;

    /** Whatever is absent stays as it was. */
    record Trial(Optional<Long> limit, Optional<Integer> holdSeconds) {
        static final Trial AS_IT_WAS = new Trial(Optional.empty(), Optional.empty());
    }

    public Question {
        if (limits.isEmpty() && holdSeconds.isEmpty()) {
            throw new IllegalArgumentException("name something to try: --limit, --hold-seconds or both");
        }
        checkRange(
                "the number of limits times that of hold times",
                (long) Math.max(limits.size(), 1) * Math.max(holdSeconds.size(), 1),
                1,
                MAX_TRIALS);
        limits.forEach(limit -> checkRange("--limit", limit, 0, Settings.MAX_UNITS));
        holdSeconds.forEach(seconds -> checkRange("--hold-seconds", seconds, 1, MAX_DAYS * DAY_MS / 1000));
        checkRange("--new-buyer-percent", newBuyerPercent, 0, 100);
        checkRange("--restock-percent", restockPercent, 0, 100);
        checkRange("--wait-days", waitDays, 0, MAX_DAYS);
        checkRange("--price", price, 0, Settings.MAX_UNITS);
    }

    List<Trial> trials() {
        return orAsItWas(limits).stream()
                .flatMap(limit -> orAsItWas(holdSeconds).stream().map(hold -> new Trial(limit, hold)))
                .toList();
    }

    /** The last moment whose events count. */
    long horizonMs() {
        return period.to().isEmpty() ? Long.MAX_VALUE : period.lastMs() + waitDays * DAY_MS;
    }

    private static <T> List<Optional<T>> orAsItWas(List<T> values) {
        return values.isEmpty()
                ? List.of(Optional.empty())
                : values.stream().map(Optional::of).toList();
    }

    private static void checkRange(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
