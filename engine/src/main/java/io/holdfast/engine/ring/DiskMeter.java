package io.holdfast.engine.ring;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.Disk;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.pipeline.DiskFigures;
import java.io.IOException;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the journal's writes, from whichever thread makes them. No rule sees any of it. */
final class DiskMeter {
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong commits = new AtomicLong();
    private final AtomicLong nanos = new AtomicLong();

    void committed(int payloadBytes, long tookNanos) {
        bytes.addAndGet(payloadBytes);
        commits.incrementAndGet();
        nanos.addAndGet(tookNanos);
    }

    DiskFigures read(StoreDirectory directory, Disk disk) throws IOException {
        // A snapshot that has just been deleted has the time 0.
        long snapshotMs = SnapshotFile.list(directory.snapshots()).stream()
                .mapToLong(file -> file.path().toFile().lastModified())
                .max()
                .orElse(0);
        return new DiskFigures(
                bytes.get(),
                commits.get(),
                nanos.get(),
                disk.usableBytes(directory.root()),
                Instant.ofEpochMilli(snapshotMs));
    }
}
