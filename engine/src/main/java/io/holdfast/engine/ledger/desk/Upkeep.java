package io.holdfast.engine.ledger.desk;

import io.holdfast.engine.ledger.index.IndexBehindException;
import io.holdfast.engine.ledger.index.LedgerIndex;
import java.io.IOException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides when the index reads the journal: while the engine is calm, and whenever someone waits for it. */
final class Upkeep {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);
    private static final long LOOK_MS = 500;
    private static final long AFTER_FAILURE_MS = 60_000;
    private static final int SLICE_EVENTS = 50_000;

    /** Keeping up with this many events a millisecond takes about two percent of a core. */
    private static final int CALM_EVENTS_A_MS = 100;

    /** A connection's later commands wait behind a lookup, and its client gives up after ten seconds. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** What needs the index. */
    interface Search<T> {
        T run() throws IOException;
    }

    private final LedgerIndex index;
    private final LongSupplier durable;
    private final ScheduledExecutorService thread;

    // How far someone who was turned away needed it.
    private final AtomicLong owed = new AtomicLong();
    private long seen;
    private long seenAtNanos = System.nanoTime();
    private boolean calm;

    Upkeep(LedgerIndex index, LongSupplier durable, ScheduledExecutorService thread) {
        this.index = index;
        this.durable = durable;
        this.thread = thread;
        seen = durable.getAsLong();
    }

    void start() {
        lookAgainIn(LOOK_MS);
    }

    /** Catches up to {@code last} if the search needs that. Once one search has waited in vain, the next do not wait. */
    <T> T whenCaughtUp(long last, Search<T> search) throws IOException {
        long startNanos = System.nanoTime();
        while (true) {
            try {
                return search.run();
            } catch (IndexBehindException e) {
                if (index.reached() < owed.get() || System.nanoTime() - startNanos > PATIENCE_NANOS) {
                    owed.accumulateAndGet(last, Math::max);
                    throw e;
                }
                index.advance(Math.max(last, durable.getAsLong()), SLICE_EVENTS);
            }
        }
    }

    private void look() {
        long last = durable.getAsLong();
        long passedMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - seenAtNanos);
        if (passedMs >= LOOK_MS) {
            calm = last - seen <= CALM_EVENTS_A_MS * passedMs;
            seen = last;
            seenAtNanos = System.nanoTime();
        } else {
            calm &= last - seen <= CALM_EVENTS_A_MS * Math.max(passedMs, LOOK_MS / 10);
        }
        long goal = Math.max(calm ? seen : 0, owed.get());
        try {
            if (index.reached() < goal) {
                index.advance(Math.max(last, goal), SLICE_EVENTS);
            }
            lookAgainIn(index.reached() < goal ? 0 : LOOK_MS);
        } catch (IOException | RuntimeException e) {
            owed.set(0);
            if (!thread.isShutdown()) {
                LOG.warn("The ledger's index could not be brought up to date: {}", e.toString());
                lookAgainIn(AFTER_FAILURE_MS);
            }
        }
    }

    private void lookAgainIn(long millis) {
        var unused = thread.schedule(this::look, millis, TimeUnit.MILLISECONDS);
    }
}
