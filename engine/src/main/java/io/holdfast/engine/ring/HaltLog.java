package io.holdfast.engine.ring;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.decision.HaltWatcher;
import io.holdfast.engine.state.Skus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs halts. One stock report can halt every SKU, and the logic thread writes these lines, so they are rationed. */
final class HaltLog implements HaltWatcher {
    private static final Logger LOG = LoggerFactory.getLogger(HaltLog.class);
    private static final int LINES_A_MINUTE = 100;
    private static final long MINUTE_NANOS = 60_000_000_000L;

    private final Skus skus;
    private final Scheduler scheduler;
    private long minuteStartNanos;
    private long lines;

    HaltLog(Skus skus, Scheduler scheduler) {
        this.skus = skus;
        this.scheduler = scheduler;
    }

    @Override
    public void changed(Change change, int sku) {
        if (sku == NONE) {
            log(change, "the whole store");
        } else if (hasRoom()) {
            log(change, "SKU \"" + skus.name(sku) + "\"");
        }
    }

    private boolean hasRoom() {
        long nowNanos = scheduler.nanoTime();
        if (lines == 0 || nowNanos - minuteStartNanos >= MINUTE_NANOS) {
            minuteStartNanos = nowNanos;
            lines = 0;
        }
        if (++lines == LINES_A_MINUTE + 1) {
            LOG.warn("More SKUs are halted or resumed than are logged in a minute. The feed has them all.");
        }
        return lines <= LINES_A_MINUTE;
    }

    private static void log(Change change, String scope) {
        switch (change) {
            case HALTED -> LOG.warn("An operator halted selling of {}.", scope);
            case HALTED_WITH_SHIPPING -> LOG.warn("An operator halted selling and shipping of {}.", scope);
            case RESUMED -> LOG.info("An operator resumed {}.", scope);
            case STOPPED_BY_LOSS -> LOG.warn("Stop-loss halted {}: units that were sold are gone.", scope);
            case STOP_LIFTED -> LOG.info("Stop-loss no longer halts {}.", scope);
        }
    }
}
