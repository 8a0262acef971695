package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.state.Blocked;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Unsettled;
import java.util.ArrayDeque;
import java.util.function.IntPredicate;

/**
 * Gives room that has appeared to those who are owed it: all backing first, since that frees room which SKUs may share,
 * then the waitlists, then the alerts; and at each stage the lowest SKU first. A little is done within the command that
 * made the room. The rest goes in slices, with the SKU's stock fenced meanwhile.
 */
public final class Settlement {

    /** What a command does while there is a backlog: enough to keep up with its own news, and no more. */
    private static final int ROWS_IN_A_BACKLOG = 6;

    private final State state;
    private final Unsettled unsettled;
    private final Availability availability;
    private final Backing backing;
    private final Waitlist waitlist;
    private final Signals signals;
    private final Tolerance tolerance;
    private final IntPredicate hasRoom = this::hasRoom;
    private final ArrayDeque<Pass> paused = new ArrayDeque<>();
    private Pass pass = new Pass();
    private boolean backlog;
    private int budget;

    public Settlement(Decision decision, Demand demand) {
        state = decision.state();
        unsettled = state.unsettled();
        availability = new Availability(state);
        backing = new Backing(decision);
        waitlist = new Waitlist(decision, demand);
        signals = new Signals(decision);
        tolerance = new Tolerance(decision);
    }

    public boolean hasWork() {
        return unsettled.hasNews() || !paused.isEmpty();
    }

    /** Starts on what has just been touched, and returns the rows that it visited. */
    public int start(int rows) {
        int allowed = backlog ? Math.min(rows, ROWS_IN_A_BACKLOG) : rows;
        run(allowed);
        return allowed - budget;
    }

    public void slice(int rows) {
        run(paused.isEmpty() ? rows : rows / 2);
        budget = Math.max(rows / 2 + Math.min(budget, 0), 0);
        while (budget > 0 && !paused.isEmpty()) {
            resume(paused.remove());
        }
        endContests();
    }

    private void run(int rows) {
        budget = rows;
        while (budget > 0 && unsettled.hasNews()) {
            budget--;
            step();
        }
        backlog = unsettled.hasNews();
        endContests();
    }

    private void step() {
        int sku = unsettled.takeToBack();
        if (sku != Table.NONE) {
            back(sku);
            return;
        }
        sku = unsettled.takeToPromote();
        if (sku != Table.NONE) {
            pass.begin(sku).debtsDone = true;
            advance(pass);
            return;
        }
        sku = unsettled.blocked().wakeMore(hasRoom) ? Table.NONE : unsettled.takeToSignal();
        if (sku != Table.NONE) {
            signals.check(sku);
        }
    }

    private void back(int sku) {
        pass.begin(sku).budget = budget;
        boolean done = backing.settle(pass);
        budget = pass.budget;
        if (done) {
            unsettled.backed(sku);
        } else {
            pause(pass);
        }
    }

    private void resume(Pass resumed) {
        budget--;
        if (unsettled.resume(resumed.sku)) {
            if (resumed.skipped < Pass.REWIND_LIMIT) {
                resumed.rewind();
            } else {
                // The new room is for the claims that were skipped before it is for those behind them.
                resumed.needsAnother = true;
                resumed.allowance = Math.min(resumed.allowance, resumed.roomAtPause);
            }
        }
        advance(resumed);
    }

    private void advance(Pass current) {
        current.budget = budget;
        boolean backed = backing.settle(current);
        if (backed && !current.needsAnother) {
            tolerance.check(current.sku);
        }
        boolean over = backed && waitlist.promote(current);
        budget = current.budget;
        if (!over) {
            pause(current);
        } else if (current.needsAnother) {
            unsettled.touch(current.sku);
        } else {
            unsettled.review(current.sku);
        }
    }

    private void pause(Pass current) {
        current.roomAtPause = current.debtsDone ? waitlist.room(current.sku) : availability.spareOf(current.sku);
        unsettled.pause(current.sku);
        paused.add(current);
        if (current == pass) {
            pass = new Pass();
        }
    }

    private void endContests() {
        if (!hasWork()) {
            unsettled.blocked().endContests();
        }
    }

    private boolean hasRoom(int limit) {
        return limit == Blocked.POOL
                ? availability.platformHeadroom() > 0
                : state.limits().units(limit) > state.limits().countedAt(limit, state.nowMs());
    }
}
