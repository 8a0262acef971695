package io.holdfast.engine.rules.decision;

import java.util.Comparator;
import java.util.TreeSet;

/**
 * When to look at something again. They are not stored: a start sets them from the tables, and each rule checks for
 * itself what is due, so a timer that is early or needless does no harm.
 */
public final class Timers {
    public static final long NEVER = Long.MAX_VALUE;

    /** What is looked at. Those that fall due together go in this order. */
    public enum Kind {
        CAMPAIGN_END,
        SUPPLY_DUE,
        ESCALATION,
        SKEW_CHECK,
        LIMIT_PERIOD_END,
        STOP_LOSS,
        STANDING_WATERMARK
    }

    /** {@code row} is that of the campaign, the supply or the SKU. */
    public record Timer(long dueMs, Kind kind, int row) {}

    private final TreeSet<Timer> timers = new TreeSet<>(
            Comparator.comparingLong(Timer::dueMs).thenComparing(Timer::kind).thenComparingInt(Timer::row));
    private long nextDueMs = NEVER;

    public long nextDueMs() {
        return nextDueMs;
    }

    /** A time of 0 or {@link #NEVER} sets nothing. */
    public void set(Kind kind, int row, long dueMs) {
        if (dueMs != 0 && dueMs != NEVER) {
            timers.add(new Timer(dueMs, kind, row));
            nextDueMs = Math.min(nextDueMs, dueMs);
        }
    }

    public void cancel(Kind kind, int row, long dueMs) {
        timers.remove(new Timer(dueMs, kind, row));
        nextDueMs = timers.isEmpty() ? NEVER : timers.first().dueMs();
    }

    public Timer takeFirst() {
        Timer first = timers.first();
        cancel(first.kind(), first.row(), first.dueMs());
        return first;
    }
}
