package io.holdfast.engine.rules.decision;

import io.holdfast.engine.rules.checks.CheckDesk;

/** What the rules and the engine around them tell each other about the disk and the checks. None of it is state. */
public final class Vitals {
    private final CheckDesk checks = new CheckDesk();
    private HaltWatcher halts = (change, sku) -> {};
    private boolean diskFull;
    private long snapshotSequence;
    private boolean snapshotWanted;
    private boolean snapshotRunning;

    public CheckDesk checks() {
        return checks;
    }

    public HaltWatcher halts() {
        return halts;
    }

    public void watchHalts(HaltWatcher watcher) {
        halts = watcher;
    }

    public boolean diskFull() {
        return diskFull;
    }

    public void diskFull(boolean full) {
        diskFull = full;
    }

    public long snapshotSequence() {
        return snapshotSequence;
    }

    public boolean snapshotWanted() {
        return snapshotWanted;
    }

    public boolean snapshotRunning() {
        return snapshotRunning;
    }

    public void wantSnapshot() {
        snapshotWanted = true;
    }

    public void snapshotStarted() {
        snapshotWanted = false;
        snapshotRunning = true;
    }

    /** {@code newestSequence} is that of the newest snapshot on disk, whether or not this one succeeded. */
    public void snapshotEnded(long newestSequence) {
        snapshotRunning = false;
        snapshotSequence = newestSequence;
    }
}
