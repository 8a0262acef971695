package io.holdfast.engine.ring;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.ledger.desk.Referrals;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Store;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.pipeline.DiskFigures;
import io.holdfast.protocol.pipeline.Exchange;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Puts time, due work and commands through the rules in one order, and cuts what comes out into journal records. */
final class Sequencer {
    /** How long the journal may stay unsealed when it is quiet; or unsynced, under the page cache's durability. */
    private static final long SEAL_NANOS = 500_000_000;

    private static final int CHORE_BYTES = 32 << 10;

    private final Store store;
    private final LoopSettings settings;
    private final CommandRing ring;
    private final Inventory inventory;
    private final GroupCommit commits;
    private final Snapshots snapshots;
    private final Checks checks;
    private final DiskWatch diskWatch;
    private final AdmittedTokens admittedTokens;
    private final Referrals referrals;

    private long recordedInput;
    private long recordedTimeMs;
    private int choreBytes;
    private boolean sealed = true;
    private long sealAtNanos;
    private @Nullable Exchange deciding;

    Sequencer(Store store, LoopSettings settings, CommandRing ring, Runnable wakeLogic) {
        this.store = store;
        this.settings = settings;
        this.ring = ring;
        Vitals vitals = new Vitals();
        vitals.watchHalts(new HaltLog(store.state().skus(), settings.scheduler()));
        inventory = new Inventory(store.state(), store.position().sequence(), vitals);
        referrals = new Referrals(inventory);
        commits = new GroupCommit(store.journal(), settings, wakeLogic);
        snapshots = new Snapshots(store, settings, vitals, wakeLogic);
        checks = new Checks(store, inventory, vitals, settings.scheduler(), wakeLogic);
        diskWatch = new DiskWatch(store.directory().root(), settings, vitals);
        admittedTokens = new AdmittedTokens(store.state().tokens());
        recordedInput = store.position().inputPosition();
        recordedTimeMs = store.position().timeMs();
        inventory.time(recordedTimeMs);
    }

    /** Records the start, and does all that fell due while the engine was down. */
    void begin() throws IOException {
        advanceTime();
        diskWatch.check(settings.scheduler().nanoTime());
        inventory.start(settings.startup());
        checks.begin();
        while (inventory.nextDueMs() <= inventory.nowMs()) {
            inventory.sweep();
            endRecord();
            diskWatch.check(settings.scheduler().nanoTime());
            if (commits.isFull()) {
                flush();
            }
        }
        flush();
    }

    /** Does what can be done without waiting, and returns whether there was anything. */
    boolean step() throws IOException {
        long nowNanos = settings.scheduler().nanoTime();
        diskWatch.check(nowNanos);
        boolean worked = !commits.isFull() && decide();
        admittedTokens.refresh();
        if (snapshots.shouldStart()) {
            endRecord();
            snapshots.start(new Position(inventory.sequence(), recordedInput, recordedTimeMs));
            seal();
        } else if (!sealed && nowNanos - sealAtNanos >= 0) {
            seal();
        }
        worked |= stepChecks();
        if (snapshots.hasWork()) {
            snapshots.advance();
            worked = true;
        }
        if (canCommit()) {
            endRecord();
            commits.advance();
            choreBytes = 0;
            worked = true;
        }
        return worked;
    }

    /** Any thread may ask. */
    DiskFigures disk() throws IOException {
        return commits.meter().read(store.directory(), settings.disk());
    }

    AdmittedTokens admittedTokens() {
        return admittedTokens;
    }

    /** The number of the last event that was decided. */
    long sequence() {
        return inventory.sequenceAtEnd();
    }

    /** Whether another thread has left work since the last step. */
    boolean hasWork() {
        return ((!ring.isEmpty() || referrals.releasedCount() > 0) && !commits.isFull())
                || canCommit()
                || snapshots.hasWork()
                || checks.hasWork();
    }

    /** Whether the journal thread is at work, and so may need this core. */
    boolean isWaitingForDisk() {
        return commits.isBusy();
    }

    /** How long until time alone brings work. */
    long idleNanos() {
        long untilDueMs = commits.isFull() || !hasRoomForChores()
                ? Long.MAX_VALUE
                : Math.min(inventory.nextDueMs(), checks.nextStartMs())
                        - settings.clock().getAsLong();
        return Math.min(TimeUnit.MILLISECONDS.toNanos(untilDueMs), SEAL_NANOS);
    }

    /** Makes all that was decided durable, and answers it. */
    void flush() throws IOException {
        endRecord();
        while (!commits.isIdle()) {
            if (commits.isBusy()) {
                settings.scheduler().pause(50_000);
            } else {
                commits.advance();
            }
        }
    }

    /** Stops the other threads, and fails whatever is still unanswered. */
    void close(String cause) {
        snapshots.close();
        checks.close();
        if (deciding != null) {
            commits.open().addWaiting(deciding);
        }
        commits.close(cause);
        referrals.close(cause);
    }

    private boolean stepChecks() {
        Check due = checks.toStart();
        if (due != null) {
            endRecord();
            checks.start(due);
            if (due != Check.PATROL) {
                // It reads only what is synced.
                seal();
            }
        }
        return checks.advance();
    }

    private boolean decide() {
        // Counted before the clock is read, so that no command is decided at a time before it was sent.
        int waiting = ring.size() + referrals.releasedCount();
        advanceTime();
        int before = inventory.recordBytes();
        boolean due = inventory.nextDueMs() <= inventory.nowMs() && hasRoomForChores();
        if (due) {
            inventory.sweep();
            choreBytes += inventory.recordBytes() - before;
            endRecordIfFull();
        }
        boolean decided = false;
        Exchange next;
        // Stops early for the journal thread, so that deciding, syncing and the clients' own work all overlap.
        while (waiting-- > 0
                && !commits.isFull()
                && !(decided && commits.isOverdue(inventory.recordBytes()))
                && (next = referrals.releasedCount() > 0 ? referrals.pollReleased() : ring.poll()) != null) {
            deciding = referrals.admit(next);
            if (deciding != null) {
                decide(deciding);
            }
            deciding = null;
            decided = true;
        }
        return due || decided;
    }

    private void decide(Exchange exchange) {
        int at = referrals.resumeAt();
        do {
            at = inventory.decide(exchange, at);
            endRecordIfFull();
            if (referrals.isAsked()) {
                endRecord();
                commits.open().addWaiting(referrals.refer(exchange, at));
                return;
            }
        } while (at < exchange.requests().length() && exchange.replies().length() <= exchange.replyLimit());
        commits.open().addWaiting(exchange);
    }

    /** Commands wait for the commit that they share with the sweep, so it takes a little, or up to half. */
    private boolean hasRoomForChores() {
        return choreBytes < CHORE_BYTES || 2 * choreBytes < commits.open().payloadBytes() + inventory.recordBytes();
    }

    private boolean canCommit() {
        return !commits.isBusy() && !(commits.isIdle() && inventory.isRecordEmpty());
    }

    private void advanceTime() {
        long nowMs = settings.clock().getAsLong();
        if (nowMs > inventory.nowMs()) {
            endRecord();
            inventory.time(nowMs);
        }
    }

    private void endRecordIfFull() {
        if (inventory.isRecordFull()) {
            endRecord();
        }
    }

    private void endRecord() {
        if (inventory.isRecordEmpty()) {
            return;
        }
        EventLog events = inventory.endRecord();
        recordedInput = store.position().inputPosition() + inventory.commandCount();
        recordedTimeMs = inventory.nowMs();
        commits.open().addRecord(events, recordedTimeMs, recordedInput);
        snapshots.journalGrew(events.output().length());
        diskWatch.journalGrew(events.output().length());
        events.clear();
        // Each synced record vouches for the one before, so a busy journal needs no seal.
        if (sealed || settings.syncEveryCommit()) {
            sealAtNanos = settings.scheduler().nanoTime() + SEAL_NANOS;
        }
        sealed = false;
    }

    private void seal() {
        commits.open().seal();
        sealed = true;
    }
}
