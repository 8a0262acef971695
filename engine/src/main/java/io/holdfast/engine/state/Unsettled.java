package io.holdfast.engine.state;

import io.holdfast.engine.memory.Table;
import java.util.Arrays;

/**
 * The SKUs whose stock may be owed to older orders, or whose alerts may be due. Events add to it and the rules work it
 * off. It is not stored: what is owed follows from the tables, so a start simply looks at every SKU.
 */
public final class Unsettled {
    private final Skus skus;
    private final RowSet toBack = new RowSet();
    private final RowSet toPromote = new RowSet();
    private final RowSet toSignal = new RowSet();
    private final RowSet paused = new RowSet();
    private final RowSet touchedWhilePaused = new RowSet();
    private final RowSet withClaims = new RowSet();
    private final Blocked blocked = new Blocked(this);
    private int[] smallestWaiters = {};

    // Asked after every command, so it is one field.
    private boolean hasNews;

    Unsettled(Skus skus) {
        this.skus = skus;
    }

    public Blocked blocked() {
        return blocked;
    }

    /** Whether the SKU's free stock may be owed to older orders. */
    public boolean contains(int sku) {
        return (hasNews && (toBack.contains(sku) || toPromote.contains(sku))) || paused.contains(sku);
    }

    public boolean hasNews() {
        return hasNews;
    }

    /** For a change in a SKU's stock or room. */
    public void touch(int sku) {
        toBack.add(sku);
        hasNews = true;
    }

    /** For a change that gives nobody anything, but may call for an alert. */
    public void review(int sku) {
        toSignal.add(sku);
        hasNews = true;
    }

    public void touchAll() {
        for (int sku = 1; sku <= skus.size(); sku++) {
            noteClaims(sku);
            touch(sku);
        }
    }

    /** The next three give the lowest SKU at their stage, or no row. One that is paused hears of it when it resumes. */
    public int takeToBack() {
        int sku = toBack.takeLowest();
        for (; paused.contains(sku); sku = toBack.takeLowest()) {
            touchedWhilePaused.add(sku);
        }
        toPromote.remove(sku);
        return sku;
    }

    public int takeToPromote() {
        return toPromote.takeLowest();
    }

    public int takeToSignal() {
        int sku = toSignal.takeLowest();
        hasNews = sku != Table.NONE;
        return sku;
    }

    public void backed(int sku) {
        toPromote.add(sku);
    }

    public void pause(int sku) {
        paused.add(sku);
    }

    /** Returns whether the SKU was touched while it was paused. */
    public boolean resume(int sku) {
        paused.remove(sku);
        boolean justNow = toBack.remove(sku);
        return touchedWhilePaused.remove(sku) || justNow;
    }

    /** No order on the SKU's waitlist wants fewer units. */
    public int smallestWaiter(int sku) {
        return sku < smallestWaiters.length ? Math.max(smallestWaiters[sku], 1) : 1;
    }

    public void smallestWaiter(int sku, long units) {
        if (sku >= smallestWaiters.length) {
            smallestWaiters = Arrays.copyOf(smallestWaiters, Math.max(2 * smallestWaiters.length, sku + 1));
        }
        smallestWaiters[sku] = (int) Math.min(units, Integer.MAX_VALUE);
    }

    /** For more room in a SKU, which matters only if an order waits for it or an alert waits to be armed again. */
    void touchIfWatched(int sku) {
        if (skus.watermark(sku) > 0
                || skus.waiting(sku) > 0
                || skus.zone(sku) > 0
                || skus.quotaShort(sku)
                || skus.loss(sku) != Table.NONE) {
            touch(sku);
        }
        blocked.wakeForStockOf(sku);
    }

    /** For a rare change that could serve any claim. */
    void touchAllWithClaims() {
        toBack.addAll(withClaims);
        hasNews = true;
    }

    void noteClaims(int sku) {
        if (skus.watermark(sku) > 0 || skus.waiting(sku) > 0) {
            withClaims.add(sku);
        } else {
            withClaims.remove(sku);
        }
    }
}
