package io.holdfast.engine.ring;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.checks.CheckDesk;
import io.holdfast.engine.state.CheckResults;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.message.Check;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * When each check is due: at the first whole multiple of its period, counted from the store's creation, after an event
 * that it has not seen. A store in which nothing happens is never due.
 */
final class CheckSchedule {
    private static final long NEVER = Long.MAX_VALUE;

    private final State state;
    private final LongSupplier changes;
    // By a check's code, since when there is something new for it.
    private final long[] unseenSinceMs = new long[Check.values().length + 1];
    private long notedChanges = -1;

    /** {@code changes} rises with every event that a check should see. */
    CheckSchedule(State state, LongSupplier changes) {
        this.state = state;
        this.changes = changes;
        Arrays.fill(unseenSinceMs, NEVER);
    }

    /** A state that has just been loaded is new to every check. */
    void begin() {
        CheckResults results = state.checkResults();
        for (Check check : CheckDesk.SCHEDULED) {
            unseenSinceMs[check.code()] = Math.max(results.startedAt(results.find(check, NONE)), originMs());
        }
    }

    long dueMs(Check check) {
        noteChanges();
        long sinceMs = unseenSinceMs[check.code()];
        if (sinceMs == NEVER) {
            return NEVER;
        }
        long periodMs = state.settings().millis(CheckDesk.period(check));
        return sinceMs + periodMs - (sinceMs - originMs()) % periodMs;
    }

    void started(Check check) {
        noteChanges();
        unseenSinceMs[check.code()] = NEVER;
    }

    /** Before time moves on from an event. */
    void noteChanges() {
        long count = changes.getAsLong();
        if (count != notedChanges) {
            notedChanges = count;
            for (int i = 0; i < CheckDesk.SCHEDULED.size(); i++) {
                int code = CheckDesk.SCHEDULED.get(i).code();
                unseenSinceMs[code] = Math.min(unseenSinceMs[code], state.nowMs());
            }
        }
    }

    private long originMs() {
        return state.locations().declaredAt(Locations.MAIN);
    }
}
