package io.holdfast.engine.ring;

import io.holdfast.engine.audit.DiskBooks;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.checks.CheckDesk;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.store.Store;
import io.holdfast.protocol.message.Check;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the checks of the books. Those that read the disk go one at a time, and a patrol never waits for them but while
 * they count. All methods are the logic thread's.
 */
final class Checks {
    private static final Check[] BY_URGENCY = {Check.REBUILD, Check.ACCOUNTS, Check.FULL, Check.PATROL};

    private final Inventory inventory;
    private final Vitals vitals;
    private final CheckDesk desk;
    private final CheckSchedule schedule;
    private final CheckJob.Surroundings surroundings;
    private @Nullable CheckJob patrol;
    private @Nullable CheckJob reading;

    Checks(Store store, Inventory inventory, Vitals vitals, Scheduler scheduler, Runnable wakeLogic) {
        this.inventory = inventory;
        this.vitals = vitals;
        desk = vitals.checks();
        schedule = new CheckSchedule(
                store.state(), () -> inventory.sequenceAtEnd() - vitals.checks().resultCount());
        surroundings = new CheckJob.Surroundings(store, new DiskBooks(store.directory()), scheduler, wakeLogic);
    }

    /** Once the rules have started. */
    void begin() {
        schedule.begin();
        desk.follow(schedule::dueMs);
    }

    /** The check that should start now, if any. Asked after every step. */
    @Nullable
    Check toStart() {
        schedule.noteChanges();
        for (Check check : BY_URGENCY) {
            if (startMs(check) <= inventory.nowMs()) {
                return check;
            }
        }
        return null;
    }

    /** When time alone will start one. */
    long nextStartMs() {
        long nextMs = Long.MAX_VALUE;
        for (Check check : BY_URGENCY) {
            nextMs = Math.min(nextMs, startMs(check));
        }
        return nextMs;
    }

    /** Only between records. */
    void start(Check check) {
        schedule.started(check);
        CheckJob job = new CheckJob(check, desk.start(check), inventory.sequence(), surroundings);
        if (check == Check.PATROL) {
            patrol = job;
        } else {
            reading = job;
        }
    }

    boolean hasWork() {
        return counting() != null || isOver(patrol) || (patrol == null && isOver(reading));
    }

    /** Returns whether there was anything to do. */
    boolean advance() {
        CheckJob counting = counting();
        if (counting != null) {
            counting.countSlice();
        } else if (patrol != null && isOver(patrol)) {
            deliver(patrol);
            patrol = null;
        } else if (patrol == null && reading != null && isOver(reading)) {
            // Not while a patrol runs, which would then report what a rebuild has just mended.
            deliver(reading);
            reading = null;
        } else {
            return false;
        }
        return true;
    }

    void close() {
        Stream.of(patrol, reading).filter(Objects::nonNull).forEach(CheckJob::abandon);
        surroundings.books().close();
    }

    private void deliver(CheckJob job) {
        VerdictLog.log(job.verdicts(), surroundings.store().state().skus());
        desk.deliver(job.verdicts());
    }

    private long startMs(Check check) {
        // A finished reading goes first, or patrols that follow each other closely could keep it waiting for ever.
        boolean mustWait = (check == Check.PATROL ? patrol != null || isOver(reading) : reading != null)
                || counting() != null
                || desk.firstVerdict() != null
                || vitals.diskFull();
        return mustWait ? Long.MAX_VALUE : desk.isWanted(check) ? inventory.nowMs() : schedule.dueMs(check);
    }

    private @Nullable CheckJob counting() {
        return patrol != null && patrol.isCounting()
                ? patrol
                : reading != null && reading.isCounting() ? reading : null;
    }

    private static boolean isOver(@Nullable CheckJob job) {
        return job != null && !job.verdicts().isEmpty();
    }
}
