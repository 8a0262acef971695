package io.holdfast.engine.ledger.desk;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exchanges that wait for the desk, and their senders' later ones. Owned by the logic thread. */
public final class Referrals {
    private static final int MAX_WAITING = 65_536;

    private final Inventory inventory;
    private final Inquiry inquiry;
    private final Map<Object, Referral> bySender = new HashMap<>();
    private final ArrayDeque<Exchange> released = new ArrayDeque<>();
    private @Nullable Desk desk;
    private int waiting;
    private int resumeAt;

    public Referrals(Inventory inventory) {
        this.inventory = inventory;
        inquiry = inventory.inquiry();
    }

    /** How many exchanges have had to wait, and now go before any in the ring. */
    public int releasedCount() {
        return released.size();
    }

    public @Nullable Exchange pollReleased() {
        return released.poll();
    }

    /** Takes what is next in line, and returns the exchange to decide from {@link #resumeAt}, if there is one. */
    public @Nullable Exchange admit(Exchange next) {
        resumeAt = 0;
        if (next instanceof Opening opening) {
            desk = opening.desk;
            desk.start();
            inquiry.reach(opening.reach);
            return null;
        } else if (next instanceof Referral back) {
            bySender.remove(back.original.sender());
            waiting -= 1 + back.followers.size();
            released.addAll(back.followers);
            inquiry.give(back.found());
            resumeAt = back.at;
            return back.original;
        }
        Referral ahead = waiting == 0 ? null : bySender.get(next.sender());
        if (ahead == null) {
            return next;
        } else if (waiting >= MAX_WAITING) {
            next.reject("too many requests are in flight");
        } else {
            ahead.followers.add(next);
            waiting++;
        }
        return null;
    }

    public int resumeAt() {
        return resumeAt;
    }

    /** Whether the command at which deciding stopped has asked for the ledger. */
    public boolean isAsked() {
        return inquiry.isAsked();
    }

    /** Sets an exchange aside once its record has ended, and returns what waits for the commit in its place. */
    public Exchange refer(Exchange exchange, int at) {
        inquiry.clear();
        Referral referral = new Referral(requireNonNull(desk), exchange, at, inventory.sequence(), inventory.nowMs());
        bySender.put(exchange.sender(), referral);
        waiting++;
        return referral;
    }

    /** Closes the desk, and fails all that waits. */
    public void close(String cause) {
        if (desk != null) {
            desk.close();
        }
        for (Referral referral : bySender.values()) {
            referral.original.replies().clear();
            referral.original.fail(0, true, Result.UNAVAILABLE, cause);
            released.addAll(referral.followers);
        }
        released.forEach(exchange -> exchange.reject(cause));
    }
}
