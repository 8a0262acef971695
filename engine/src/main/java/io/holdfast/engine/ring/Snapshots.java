package io.holdfast.engine.ring;

import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Store;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** When snapshots are taken: on request, and whenever the journal since the last has outgrown the state. */
final class Snapshots {
    private static final long MIN_JOURNAL_BYTES = 256L << 20;

    private final Store store;
    private final LoopSettings settings;
    private final Vitals vitals;
    private final Runnable wakeLogic;
    private final Queue<ByteBuffer> spareBlocks = new ConcurrentLinkedQueue<>();
    private long journalBytes;
    private @Nullable SnapshotJob job;

    Snapshots(Store store, LoopSettings settings, Vitals vitals, Runnable wakeLogic) {
        this.store = store;
        this.settings = settings;
        this.vitals = vitals;
        this.wakeLogic = wakeLogic;
        journalBytes = store.bytesSinceSnapshot();
        vitals.snapshotEnded(store.snapshotSequence());
    }

    void journalGrew(int bytes) {
        journalBytes += bytes;
        if (journalBytes >= MIN_JOURNAL_BYTES && journalBytes >= store.state().memoryBytes()) {
            vitals.wantSnapshot();
        }
    }

    boolean shouldStart() {
        return job == null && vitals.snapshotWanted();
    }

    /** Only between records. */
    void start(Position position) {
        journalBytes = 0;
        vitals.snapshotStarted();
        // A snapshot must not be what fills the disk under the journal.
        long needed = store.state().memoryBytes() + settings.minFreeDiskBytes();
        if (settings.disk().usableBytes(store.directory().root()) < needed) {
            LoggerFactory.getLogger(Snapshots.class)
                    .warn("No snapshot was taken: it needs {} free bytes of disk.", needed);
            vitals.snapshotEnded(vitals.snapshotSequence());
        } else {
            job = new SnapshotJob(store, position, settings, spareBlocks, wakeLogic);
        }
    }

    boolean hasWork() {
        return job != null && job.needsAttention();
    }

    void advance() {
        if (job != null) {
            job.copySlice();
            if (job.isOver()) {
                vitals.snapshotEnded(job.published().orElse(vitals.snapshotSequence()));
                close();
            }
        }
    }

    void close() {
        if (job != null) {
            job.close();
            job = null;
        }
    }
}
