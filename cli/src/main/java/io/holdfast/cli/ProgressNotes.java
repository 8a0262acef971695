package io.holdfast.cli;

import io.holdfast.replay.playback.Progress;
import java.time.Instant;
import java.util.Locale;

/** Says every few seconds how far a long read of the journal has come. Short work says nothing. */
final class ProgressNotes implements Progress {
    private static final long QUIET_NANOS = 3_000_000_000L;
    private static final int RECORDS_A_LOOK = 32;

    private final Printer printer;
    private long nextNanos = System.nanoTime() + QUIET_NANOS;
    private long records;

    ProgressNotes(Printer printer) {
        this.printer = printer;
    }

    @Override
    public void reached(long sequence, long timeMs) {
        if (++records % RECORDS_A_LOOK == 0 && System.nanoTime() - nextNanos >= 0) {
            nextNanos = System.nanoTime() + QUIET_NANOS;
            printer.note(String.format(Locale.ROOT, "At event %,d, of %s", sequence, Instant.ofEpochMilli(timeMs)));
        }
    }
}
