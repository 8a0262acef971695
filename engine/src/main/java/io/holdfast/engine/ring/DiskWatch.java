package io.holdfast.engine.ring;

import io.holdfast.engine.rules.decision.Vitals;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stops writes before the disk is full, and lets them resume when there is room. */
final class DiskWatch {
    private static final Logger LOG = LoggerFactory.getLogger(DiskWatch.class);
    private static final long INTERVAL_NANOS = 100_000_000;

    private final Path directory;
    private final LoopSettings settings;
    private final Vitals vitals;
    private long checkedAtNanos;
    private long bytesUntilCheck;

    DiskWatch(Path directory, LoopSettings settings, Vitals vitals) {
        this.directory = directory;
        this.settings = settings;
        this.vitals = vitals;
    }

    void journalGrew(int bytes) {
        bytesUntilCheck -= bytes;
    }

    void check(long nowNanos) {
        if (bytesUntilCheck > 0 && nowNanos - checkedAtNanos < INTERVAL_NANOS) {
            return;
        }
        checkedAtNanos = nowNanos;
        bytesUntilCheck = settings.minFreeDiskBytes() / 8;
        long usable = settings.disk().usableBytes(directory);
        boolean full = usable < settings.minFreeDiskBytes();
        if (full != vitals.diskFull()) {
            LOG.warn(
                    "The disk under {} has {} bytes free: writes {}.",
                    directory,
                    usable,
                    full ? "are refused" : "resume");
            vitals.diskFull(full);
        }
    }
}
