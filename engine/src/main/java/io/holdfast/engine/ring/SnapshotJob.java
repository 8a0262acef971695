package io.holdfast.engine.ring;

import io.holdfast.engine.memory.PageSink;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.UndoSpace;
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
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One snapshot, taken while commands go on. The logic thread copies the frozen tables' pages into a bounded
 * pool, in slices; a thread of its own writes the copies out, and publishes them once the journal is
 * synced as far.
 */
final class SnapshotJob implements PageSink {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotJob.class);
    private static final int POOL_BLOCKS = 64;
    private static final int SLICE_BLOCKS = 8;
    /** Once changed rows take this part of the state, their pages are copied out of turn, at the disk's pace. */
    private static final int UNDO_SHARE = 8;

    private static final int SNAPSHOTS_KEPT = 2;
    private static final long PAUSE_NANOS = 200_000;
    private static final int REST_PER_WORK = 4;
    private static final long MIN_REST_NANOS = 2_000_000;
    private static final long MAX_REST_NANOS = 20_000_000;
    private static final ByteBuffer END = ByteBuffer.allocate(0);

    private final Store store;
    private final LoopSettings settings;
    private final Runnable wakeLogic;
    private final SnapshotFile file;
    private final ArrayDeque<Table> frozen;
    private final int blockBytes;
    private final UndoSpace undo;
    private final UnsafeBuffer copiedRows = new UnsafeBuffer();
    private ByteBuffer copied = END;
    private final Queue<ByteBuffer> filled = new LinkedBlockingQueue<>();
    private final Queue<ByteBuffer> spare;
    private final Scheduler.Worker writer;
    private final long begunNanos;
    private @Nullable SnapshotDraft draft;
    private long restOwedNanos;
    private long restUntilNanos;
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
        undo = new UndoSpace(store.state().rowBytes() / UNDO_SHARE + 1);
        frozen.forEach(table -> table.freeze(this, undo));
        begunNanos = settings.scheduler().nanoTime();
        restUntilNanos = begunNanos;
        writer = settings.scheduler().start("holdfast-snapshot", this::write);
    }

    @Override
    public UnsafeBuffer copy(Table table, int number, DirectBuffer page) {
        while (filled.size() >= POOL_BLOCKS && !ended) {
            settings.scheduler().pause(PAUSE_NANOS / 4);
        }
        copied = StateImage.putPage(table, number, page, block());
        copiedRows.wrap(copied, StateImage.PAGE_PREFIX, page.capacity());
        return copiedRows;
    }

    @Override
    public void copyIsFinal() {
        if (ended) {
            spare.add(copied);
        } else {
            hand(copied);
        }
    }

    /** Whether {@link #copySlice} has work, or the job is over. */
    boolean needsAttention() {
        return ended || (!frozen.isEmpty() && needsSlice());
    }

    void copySlice() {
        for (int pages = 0; pages < SLICE_BLOCKS && !frozen.isEmpty() && filled.size() < SLICE_BLOCKS; pages++) {
            if (!frozen.element().thawPage()) {
                frozen.remove();
                if (frozen.isEmpty()) {
                    hand(END);
                }
            }
        }
    }

    boolean isOver() {
        return ended;
    }

    /** The snapshot's sequence, if it is on disk. */
    OptionalLong published() {
        return published ? OptionalLong.of(file.sequence()) : OptionalLong.empty();
    }

    /** Abandons the snapshot unless it is over. */
    void close() {
        writer.stop();
        end();
        frozen.forEach(Table::thaw);
        undo.close();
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
        undo.touchAhead();
        if (draft == null) {
            draft = new SnapshotDraft(file, store.journal().storeId(), settings.disk());
        }
        long restNanos = restUntilNanos - settings.scheduler().nanoTime();
        if (restNanos > 0 && filled.size() < POOL_BLOCKS / 2) {
            return restNanos;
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
        LOG.info(
                "Took a snapshot at event {} in {} ms.",
                file.sequence(),
                (settings.scheduler().nanoTime() - begunNanos) / 1_000_000);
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

    /** Leaves the disk and a core to the commands four fifths of the time, unless commands are filling the pool. */
    private long writeThrottled(SnapshotDraft out, ByteBuffer block) throws IOException {
        long startNanos = settings.scheduler().nanoTime();
        out.write(block);
        spare.add(block);
        if (needsSlice()) {
            wakeLogic.run();
        }
        long endNanos = settings.scheduler().nanoTime();
        restOwedNanos += REST_PER_WORK * (endNanos - startNanos);
        if (restOwedNanos >= MIN_REST_NANOS) {
            restUntilNanos = endNanos + Math.min(restOwedNanos, MAX_REST_NANOS);
            restOwedNanos = 0;
        }
        return 0;
    }

    private boolean needsSlice() {
        return filled.size() <= SLICE_BLOCKS / 2;
    }
}
