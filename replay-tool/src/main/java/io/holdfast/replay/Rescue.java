package io.holdfast.replay;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.JournalSalvage;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.journal.UnreadableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Works out the latest state that a damaged store still proves: from its first event or from a sound snapshot, and then
 * as far as the records go without a gap. It only reads that store.
 */
public final class Rescue {
    /**
     * What is damaged, and what can be saved.
     *
     * @param historyAfter the saved history begins after this sequence, with a snapshot unless it is 0
     * @param savedTo the last event that can be saved, or 0 if there is none
     * @param lostEvents synced events after that. Their commands may have been acknowledged.
     * @param endKnown false if there may have been still more events, of which nothing is left to tell
     */
    public record Findings(List<String> damage, long historyAfter, long savedTo, long lostEvents, boolean endKnown) {}

    private final List<String> damage = new ArrayList<>();
    private final JournalSalvage journal;
    private @Nullable SnapshotFile start;
    private long savedTo;
    private long syncedTo;

    private Rescue(StoreDirectory directory) throws IOException {
        Optional<SnapshotFile> base = snapshotsIn(directory.base()).stream().findFirst();
        journal = JournalSalvage.survey(
                directory.journal(), base.map(SnapshotFile::sequence).orElse(0L));
        damage.addAll(journal.damage());
        syncedTo = journal.syncedSequence();
        savedTo = reachFrom(0);
        List<SnapshotFile> snapshots = new ArrayList<>(snapshotsIn(directory.snapshots()));
        base.ifPresent(snapshots::add);
        // Oldest first, so that of two that reach as far, the one with more history wins.
        Collections.reverse(snapshots);
        for (SnapshotFile snapshot : snapshots) {
            syncedTo = Math.max(syncedTo, snapshot.sequence());
            if (isSound(snapshot) && reachFrom(snapshot.sequence()) > savedTo) {
                start = snapshot;
                savedTo = reachFrom(snapshot.sequence());
            }
        }
    }

    public static Rescue of(Path root) throws IOException {
        JvmSetup.prepare();
        StoreDirectory directory = StoreDirectory.existing(root);
        if (DirectoryLock.isHeld(root)) {
            throw new IOException(root + " is in use by an engine; stop it first");
        }
        return new Rescue(directory);
    }

    /** Refuses a place for the new store that is not empty, or that lies inside the old one. */
    public static void checkTarget(Path root, Path target) throws IOException {
        if (DurableFiles.isInside(target, root)) {
            throw new IOException(target + " is inside " + root + ", which must stay as it is");
        }
        StoreDraft.checkEmpty(target);
    }

    public Findings findings() {
        return new Findings(
                List.copyOf(damage), historyAfter(), savedTo, Math.max(syncedTo - savedTo, 0), journal.isEndKnown());
    }

    /** Writes what can be saved as a halted store. Its tokens stay if no event is lost, since then no revocation is. */
    public NewStore saveTo(Path target, boolean keepTokens) throws IOException {
        if (savedTo == 0) {
            throw new IOException(
                    "nothing can be saved: there is no sound snapshot, and the first events are unreadable");
        }
        try (StoreDraft draft = StoreDraft.in(target, historyAfter())) {
            if (start != null) {
                draft.base(start, start.storeId());
            }
            AtomicLong copied = new AtomicLong(historyAfter());
            journal.read(record -> {
                if (record.firstSequence() == copied.get() + 1 && record.lastSequence() <= savedTo) {
                    draft.visit(record);
                    copied.set(record.lastSequence());
                }
            });
            if (copied.get() < savedTo) {
                throw new IOException("sequence " + (copied.get() + 1)
                        + " could be read once and not again, so the disk may be failing; run this again");
            }
            return draft.publish(keepTokens || (savedTo >= syncedTo && journal.isEndKnown()));
        }
    }

    private long historyAfter() {
        return start == null ? 0 : start.sequence();
    }

    private long reachFrom(long sequence) {
        return journal.runs().stream()
                .filter(run -> run.first() <= sequence + 1 && run.last() > sequence)
                .mapToLong(JournalSalvage.Run::last)
                .findFirst()
                .orElse(sequence);
    }

    private List<SnapshotFile> snapshotsIn(Path directory) throws IOException {
        try {
            return SnapshotFile.list(directory);
        } catch (IOException e) {
            damage.add(UnreadableException.describe(directory, e));
            return List.of();
        }
    }

    private boolean isSound(SnapshotFile snapshot) throws IOException {
        try {
            snapshot.read(
                    journal.storeId().isPresent() ? journal.storeId().getAsLong() : snapshot.storeId(), block -> {});
            return true;
        } catch (IOException e) {
            damage.add(UnreadableException.describe(snapshot.path(), e));
            return false;
        }
    }
}
