package io.holdfast.engine.rules.checks;

import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.message.Check;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.List;
import java.util.function.ToLongFunction;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Where the rules ask for checks, and are handed their verdicts. None of it is state, and only the logic thread uses it. */
public final class CheckDesk {
    public static final List<Check> SCHEDULED = List.of(Check.PATROL, Check.ACCOUNTS, Check.FULL);

    private final EnumSet<Check> wanted = EnumSet.noneOf(Check.class);
    private final EnumSet<Check> running = EnumSet.noneOf(Check.class);
    private final IntArrayList rebuilds = new IntArrayList();
    private final ArrayDeque<Verdict> verdicts = new ArrayDeque<>();
    private ToLongFunction<Check> schedule = check -> Long.MAX_VALUE;
    private long resultCount;

    /** How often one of the scheduled checks runs. */
    public static Setting period(Check check) {
        return check == Check.PATROL
                ? Setting.PATROL_SECONDS
                : check == Check.ACCOUNTS ? Setting.ACCOUNTS_CHECK_SECONDS : Setting.FULL_CHECK_SECONDS;
    }

    /** Says when each check is next due. Rules that have no engine around them have no schedule. */
    public void follow(ToLongFunction<Check> dueMs) {
        schedule = dueMs;
    }

    /** The largest time, if nothing has changed since it last started. */
    public long dueMs(Check check) {
        return schedule.applyAsLong(check);
    }

    /** When any check next has work. */
    public long nextDueMs(long nowMs) {
        long dueMs = wanted.isEmpty() && running.isEmpty() ? Long.MAX_VALUE : nowMs;
        for (int i = 0; i < SCHEDULED.size(); i++) {
            dueMs = Math.min(dueMs, dueMs(SCHEDULED.get(i)));
        }
        return dueMs;
    }

    public void want(Check check) {
        wanted.add(check);
    }

    public void wantRebuild(int sku) {
        want(Check.REBUILD);
        rebuilds.addInt(sku);
    }

    public boolean isWanted(Check check) {
        return wanted.contains(check);
    }

    public boolean isUnderWay(Check check) {
        return wanted.contains(check) || running.contains(check);
    }

    /** Returns the SKUs to rebuild, if that is what starts. */
    public int[] start(Check check) {
        wanted.remove(check);
        running.add(check);
        if (check != Check.REBUILD) {
            return new int[0];
        }
        int[] skus = rebuilds.toIntArray();
        rebuilds.clear();
        return skus;
    }

    public void deliver(List<Verdict> found) {
        verdicts.addAll(found);
    }

    public @Nullable Verdict firstVerdict() {
        return verdicts.peek();
    }

    /** Once the first verdict's result is an event. */
    public void endFirstVerdict() {
        running.remove(verdicts.remove().check());
        resultCount++;
    }

    /** The events that only give a result, and so call for no further check. */
    public long resultCount() {
        return resultCount;
    }
}
