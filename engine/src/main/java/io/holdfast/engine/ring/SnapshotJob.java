package io.holdfast.engine.ring;

import io.holdfast.engine.memory.PageSink;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.Store;
import io.holdfast.journal.SnapshotDraft;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One snapshot, taken while commands go on. The logic thread copies each page into a bounded pool, in slices or just
 * before the page first changes; a thread of its own writes the copies out, and publishes them once the journal is
 * synced as far.
 */
final class SnapshotJob implements PageSink {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotJob.class);
    private static final int POOL_BLOCKS = 256;
    private static final int SLICE_BLOCKS = 8;
    private static final int SNAPSHOTS_KEPT = 2;
    private static final long PAUSE_NANOS = 200_000;
    private static final ByteBuffer END = ByteBuffer.allocate(0);

    private final Store store;
    private final LoopSettings settings;
    private final Runnable wakeLogic;
    private final SnapshotFile file;
    private final ArrayDeque<Table> frozen;
    private final int blockBytes;
    private final Queue<ByteBuffer> filled = new LinkedBlockingQueue<>();
    private final Queue<ByteBuffer> spare;
    private final Scheduler.Worker writer;
    private @Nullable SnapshotDraft draft;
    private volatile boolean ended;
    private volatile boolean published;

    /** {@code spare} holds the blocks that earlier snapshots left, and takes this one's. */
    SnapshotJob(Store store, Position position, LoopSettings settings, Queue<ByteBuffer> spare, Runnable wakeLogic) {
        this.store = store;
        this.settings = settings;
        this.spare = spare;
        this.wakeLogic = wakeLogic;
        file = SnapshotFile.of(store.directory().snapshots(), position.sequence());
        blockBytes = StateImage.blockBytes(store.state());
        filled.add(StateImage.putHeader(store.state(), position, block()));
        frozen = new ArrayDeque<>(store.state().tables());
        frozen.forEach(table -> table.freeze(this));
        writer = settings.scheduler().start("holdfast-snapshot", this::write);
    }

    @Override
    public void accept(Table table, int number, DirectBuffer page) {
        while (filled.size() >= POOL_BLOCKS && !ended) {
            settings.scheduler().pause(PAUSE_NANOS / 4);
        }
        if (!ended) {
            hand(StateImage.putPage(table, number, page, block()));
        }
    }

    /** Whether {@link #copySlice} has work, or the job is over. */
    boolean needsAttention() {
        return ended || (!frozen.isEmpty() && needsSlice());
    }

    void copySlice() {
        while (!frozen.isEmpty() && (ended || filled.size() < SLICE_BLOCKS)) {
            if (!frozen.element().thawPage()) {
                frozen.remove();
                if (frozen.isEmpty()) {
                    hand(END);
                }
            }
        }
    }

    boolean isOver() {
        return ended && frozen.isEmpty();
    }

    /** The snapshot's sequence, if it is on disk. */
    OptionalLong published() {
        return published ? OptionalLong.of(file.sequence()) : OptionalLong.empty();
    }

    void abandon() {
        writer.stop();
        end();
    }

    private void hand(ByteBuffer block) {
        filled.add(block);
        writer.wake();
    }

    private ByteBuffer block() {
        ByteBuffer block = spare.poll();
        return block == null ? ByteBuffer.allocateDirect(blockBytes) : block;
    }

    private long write() {
        long restNanos = Scheduler.FINISHED;
        try {
            restNanos = writeNext();
        } catch (IOException | RuntimeException e) {
            LOG.error("The snapshot failed. Nothing is lost: the journal has every event.", e);
        } finally {
            if (restNanos == Scheduler.FINISHED) {
                end();
            }
        }
        return restNanos;
    }

    private long writeNext() throws IOException {
        if (draft == null) {
            draft = new SnapshotDraft(file, store.journal().storeId(), settings.disk());
        }
        ByteBuffer block = filled.peek();
        if (block == null) {
            return Scheduler.UNTIL_WOKEN;
        }
        if (block.capacity() > 0) {
            return writeThrottled(draft, filled.remove());
        }
        if (store.journal().syncedSequence() < file.sequence()) {
            return PAUSE_NANOS;
        }
        draft.publish();
        published = true;
        SnapshotFile.keepNewest(store.directory().snapshots(), SNAPSHOTS_KEPT);
        return Scheduler.FINISHED;
    }

    private void end() {
        try {
            if (draft != null) {
                draft.close();
            }
        } catch (IOException e) {
            LOG.warn("A snapshot's draft could not be deleted.", e);
        } finally {
            ended = true;
            wakeLogic.run();
        }
    }

    /** Leaves the disk to the journal half the time, unless commands are filling the pool. */
    private long writeThrottled(SnapshotDraft out, ByteBuffer block) throws IOException {
        long startNanos = settings.scheduler().nanoTime();
        out.write(block);
        spare.add(block);
        if (needsSlice()) {
            wakeLogic.run();
        }
        long tookNanos = settings.scheduler().nanoTime() - startNanos;
        return tookNanos > PAUSE_NANOS && filled.size() <= SLICE_BLOCKS ? Math.min(tookNanos, 10 * PAUSE_NANOS) : 0;
    }

    private boolean needsSlice() {
        return filled.size() <= SLICE_BLOCKS / 2;
    }
}
