package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.state.Unsettled;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * Gives room that has appeared to those who are owed it: backing first, then the waitlists, SKU by SKU in order of number.
 * A little is done within the command that made the room. The rest goes in slices, with the SKU's stock fenced meanwhile.
 */
public final class Settlement {
    /** Past this many skipped claims a pass finishes before it starts again, or constant news could keep it from ending. */
    private static final int REWIND_LIMIT = 256;

    private final Unsettled unsettled;
    private final Backing backing;
    private final Waitlist waitlist;
    private final Signals signals;
    private final ArrayDeque<Pass> paused = new ArrayDeque<>();
    private Pass pass = new Pass();

    // The SKUs in hand. All are backed before any promotes, since backing frees room that they may share.
    private final IntArrayList batch = new IntArrayList();
    private int[] sorted = {};
    private int backedTo;
    private int settledTo;
    private int budget;

    public Settlement(Decision decision, Demand demand) {
        unsettled = decision.state().unsettled();
        backing = new Backing(decision);
        waitlist = new Waitlist(decision, demand);
        signals = new Signals(decision);
    }

    public boolean hasWork() {
        return unsettled.hasNews() || !batch.isEmpty() || !paused.isEmpty();
    }

    /** Starts on what a command has just touched, unless there is a backlog, which commands must not be made to carry. */
    public void start(int rows) {
        if (batch.isEmpty()) {
            runBatches(rows);
        }
    }

    public void slice(int rows) {
        runBatches(paused.isEmpty() ? rows : rows / 2);
        budget = rows / 2;
        while (budget > 0 && !paused.isEmpty()) {
            Pass resumed = paused.remove();
            if (!advance(resumed)) {
                paused.add(resumed);
            }
        }
    }

    private void runBatches(int rows) {
        budget = rows;
        while (budget > 0 && (!batch.isEmpty() || unsettled.hasNews())) {
            if (batch.isEmpty()) {
                unsettled.takeNews(batch, false);
            }
            if (backedTo < batch.size()) {
                back(backedTo++);
            } else {
                promoteBatch();
            }
        }
    }

    private void back(int index) {
        pass.begin(batch.getInt(index)).budget = budget - 1;
        if (!backing.settle(pass)) {
            batch.setInt(index, Table.NONE);
        }
        budget = pass.budget;
        if (batch.getInt(index) == Table.NONE) {
            pause();
        }
    }

    private void promoteBatch() {
        if (settledTo == 0) {
            unsettled.takeNews(batch, true);
            backedTo = batch.size();
            sorted = batch.toIntArray(sorted.length == batch.size() ? sorted : new int[batch.size()]);
            Arrays.sort(sorted);
        }
        while (budget > 0 && settledTo < sorted.length) {
            int sku = sorted[settledTo++];
            if (sku != Table.NONE && !advance(pass.begin(sku))) {
                pause();
            }
        }
        if (settledTo == sorted.length) {
            batch.clear();
            backedTo = 0;
            settledTo = 0;
        }
    }

    private void pause() {
        paused.add(pass);
        pass = new Pass();
    }

    /** Returns whether the pass is over. */
    private boolean advance(Pass current) {
        if (unsettled.takeTouchedAgain(current.sku)) {
            current.needsAnother = true;
            current.debtsDone = false;
            if (current.skipped < REWIND_LIMIT) {
                current.rewind();
            }
        }
        current.budget = budget - 1;
        boolean over = backing.settle(current) && waitlist.promote(current);
        budget = current.budget;
        if (over) {
            signals.check(current.sku);
            unsettled.settle(current.sku);
            if (current.needsAnother) {
                unsettled.touch(current.sku);
            }
        }
        return over;
    }
}
