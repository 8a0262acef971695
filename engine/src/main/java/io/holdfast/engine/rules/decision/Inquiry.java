package io.holdfast.engine.rules.decision;

import io.holdfast.engine.event.EventLog;
import io.holdfast.protocol.codec.Text;
import org.jspecify.annotations.Nullable;

/**
 * How a rule asks for what is not in memory. It asks in place of replying, and its command is set aside. Once the
 * ledger has been read, on another thread, the command is decided afresh with the finding as part of its input.
 */
public final class Inquiry {
    /** What rules can ask for. */
    public enum Reach {
        NOTHING,
        /** History, the feed and webhooks. */
        READS,
        OLD_ORDERS_TOO
    }

    private static final int SLOTS = 1024;

    // By a hash of its id, the last event that changed an old order. A collision only costs asking again.
    private final long[] changedAt = new long[SLOTS];
    private final EventLog log;
    private Reach reach = Reach.NOTHING;
    private @Nullable Finding finding;
    private boolean asked;

    Inquiry(EventLog log) {
        this.log = log;
    }

    public Reach reach() {
        return reach;
    }

    public void reach(Reach value) {
        reach = value;
    }

    /** What was found for the command in hand, if it has asked before. */
    public @Nullable Finding finding() {
        return finding;
    }

    /** For the next command. */
    public void give(Finding found) {
        finding = found;
    }

    public void ask() {
        asked = true;
    }

    public boolean isAsked() {
        return asked;
    }

    public void clear() {
        asked = false;
        finding = null;
    }

    /** Outdates all that is being found about an old order, whose events have just been emitted. */
    public void noteChange(Text order) {
        changedAt[slot(order)] = log.sequence();
    }

    public boolean isOutdated(Finding found, Text order) {
        return changedAt[slot(order)] > found.sequence();
    }

    private static int slot(Text order) {
        return Math.floorMod(order.toString().hashCode(), SLOTS);
    }
}
