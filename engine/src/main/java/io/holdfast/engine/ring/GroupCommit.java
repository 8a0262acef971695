package io.holdfast.engine.ring;

import io.holdfast.journal.Journal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * No reply leaves before the events behind it are on disk. While the journal thread writes and syncs one commit, the
 * logic thread fills the next; a commit that is too small to repay two wake-ups it writes itself. All methods are the
 * logic thread's.
 */
final class GroupCommit {
    private static final int INLINE_BYTES = 24 << 10;
    private static final int FULL_BYTES = 4 << 20;

    private final Journal journal;
    private final boolean syncEveryCommit;
    private final Runnable wakeLogic;
    private final Scheduler.Worker writer;
    private final DiskMeter meter = new DiskMeter();
    private Commit open = new Commit();
    private Commit other = new Commit();
    private boolean otherIsWriting;

    // Set by the logic thread, and cleared by the journal thread when that commit is written.
    private volatile @Nullable Commit handedOver;
    private volatile @Nullable Throwable failure;

    GroupCommit(Journal journal, LoopSettings settings, Runnable wakeLogic) {
        this.journal = journal;
        this.syncEveryCommit = settings.syncEveryCommit();
        this.wakeLogic = wakeLogic;
        writer = settings.scheduler().startUrgent("holdfast-journal", this::writeHandedOver);
    }

    /** Unlike all else here, for any thread. */
    DiskMeter meter() {
        return meter;
    }

    /** The commit being filled. */
    Commit open() {
        return open;
    }

    /** Whether deciding must wait for the disk, which bounds the memory of events and replies. */
    boolean isFull() {
        return open.bytes() >= FULL_BYTES;
    }

    /** Whether the journal thread is still writing, so that {@link #advance} must wait. */
    boolean isBusy() {
        return handedOver != null;
    }

    /** Whether the journal thread stands idle with replies to release, or while there is enough for it to write. */
    boolean isOverdue(int pendingBytes) {
        return !isBusy() && (otherIsWriting || open.payloadBytes() + pendingBytes > INLINE_BYTES);
    }

    boolean isIdle() {
        return !otherIsWriting && open.isEmpty();
    }

    /** Releases the commit that was written, and starts the open one. Only when not {@link #isBusy busy}. */
    void advance() throws IOException {
        if (failure != null) {
            throw new IOException("the journal could not be written: " + failure, failure);
        }
        otherIsWriting = false;
        if (open.payloadBytes() > INLINE_BYTES || open.seals()) {
            Commit written = other;
            other = open;
            open = written;
            otherIsWriting = true;
            handedOver = other;
            writer.wake();
        } else {
            other.complete();
            if (open.needsJournal()) {
                write(open);
            }
        }
        // Either the commit that the journal thread finished, or the one just written here.
        open.complete();
    }

    /** Ends the journal thread. Exchanges that still wait learn that their outcome is unknown. */
    void close(String cause) {
        writer.stop();
        other.fail(cause);
        open.fail(cause);
    }

    private long writeHandedOver() {
        Commit commit = handedOver;
        if (commit != null) {
            try {
                write(commit);
            } catch (Throwable e) {
                failure = e;
            }
            handedOver = null;
            wakeLogic.run();
        }
        return Scheduler.UNTIL_WOKEN;
    }

    private void write(Commit commit) throws IOException {
        long startNanos = System.nanoTime();
        commit.writeTo(journal, syncEveryCommit);
        meter.committed(commit.payloadBytes(), System.nanoTime() - startNanos);
    }
}
