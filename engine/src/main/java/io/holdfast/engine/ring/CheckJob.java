package io.holdfast.engine.ring;

import io.holdfast.engine.audit.Census;
import io.holdfast.engine.audit.Comparison;
import io.holdfast.engine.audit.DiskBooks;
import io.holdfast.engine.audit.Figures;
import io.holdfast.engine.rules.checks.Verdict;
import io.holdfast.engine.store.Store;
import io.holdfast.journal.DamagedException;
import io.holdfast.protocol.message.Check;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One check. The logic thread takes its census in slices; then a thread of its own reads the disk and compares. */
final class CheckJob {
    private static final Logger LOG = LoggerFactory.getLogger(CheckJob.class);
    private static final int SLICE_ROWS = 8192;
    private static final long SYNC_PAUSE_NANOS = 200_000;
    /** It rests as long as it works, in turns of this length. */
    private static final long TURN_NANOS = 1_000_000;

    /** What every job needs. */
    record Surroundings(Store store, DiskBooks books, Scheduler scheduler, Runnable wakeLogic) {}

    private final Check check;
    private final int[] rebuiltSkus;
    private final Surroundings around;
    private final Figures figures;
    private final Census census;
    private Scheduler.@Nullable Worker worker;
    private long turnStartNanos;
    private volatile boolean abandoned;
    private volatile @Nullable Throwable fault;
    private volatile List<Verdict> verdicts = List.of();

    /** Only between records. */
    CheckJob(Check check, int[] rebuiltSkus, long sequence, Surroundings around) {
        this.check = check;
        this.rebuiltSkus = rebuiltSkus;
        this.around = around;
        figures = new Figures(around.store().state(), sequence);
        census = new Census(around.store().state(), figures);
        census.watch();
    }

    boolean isCounting() {
        return worker == null;
    }

    void countSlice() {
        if (census.slice(SLICE_ROWS)) {
            census.stopWatching();
            worker = around.scheduler().start("holdfast-check", this::finish);
        }
    }

    /** None until it is over. */
    List<Verdict> verdicts() {
        if (fault != null) {
            // Carrying on would mean a store that is never checked again.
            throw new IllegalStateException("the check " + check + " has failed", fault);
        }
        return verdicts;
    }

    void abandon() {
        abandoned = true;
        if (worker == null) {
            census.stopWatching();
        } else {
            worker.stop();
        }
        figures.close();
    }

    private long finish() {
        if (check != Check.PATROL
                && around.store().journal().syncedSequence() < figures.moment().sequence()) {
            return SYNC_PAUSE_NANOS;
        }
        try (figures) {
            verdicts = new Comparison(check, figures, check == Check.PATROL ? "" : readDisk()).verdicts(rebuiltSkus);
        } catch (Throwable e) {
            fault = e;
        }
        around.wakeLogic().run();
        return Scheduler.FINISHED;
    }

    /** Returns what went wrong, or nothing. */
    private String readDisk() {
        try {
            turnStartNanos = around.scheduler().nanoTime();
            around.books().read(check, figures, this::pace);
            return "";
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!abandoned) {
                LOG.error("The check {} could not read the books.", check, e);
            }
            return e instanceof DamagedException ? String.valueOf(e.getMessage()) : e.toString();
        }
    }

    private void pace() {
        if (abandoned) {
            throw new CancellationException();
        }
        if (around.scheduler().nanoTime() - turnStartNanos >= TURN_NANOS) {
            around.scheduler().pause(TURN_NANOS);
            turnStartNanos = around.scheduler().nanoTime();
        }
    }
}
