package io.holdfast.engine.ring;

import io.holdfast.engine.rules.Startup;
import io.holdfast.journal.Disk;
import java.util.function.LongSupplier;

/** What the logic loop needs to know. {@code syncEveryCommit} is false only under the page cache's durability. */
public record LoopSettings(
        boolean syncEveryCommit,
        Startup startup,
        long minFreeDiskBytes,
        LongSupplier clock,
        Disk disk,
        Scheduler scheduler) {}
