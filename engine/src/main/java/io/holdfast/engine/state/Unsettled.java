package io.holdfast.engine.state;

import java.util.Arrays;
import java.util.BitSet;
import org.agrona.collections.IntArrayList;

/**
 * The SKUs whose stock may be owed to older orders, or whose alerts may be due. Events add to it and the rules work it
 * off. It is not stored: what is owed follows from the tables, so a start simply looks at every SKU.
 */
public final class Unsettled {
    private static final byte SETTLED = 0;
    private static final byte TOUCHED = 1;
    private static final byte TOUCHED_AGAIN = 2;

    private final Root root;
    private final Skus skus;
    private final Settings settings;
    private final IntArrayList news = new IntArrayList();
    private final BitSet withWaitlists = new BitSet();
    private byte[] marks = {};
    private boolean waitlistsTouched;

    // Asked after every command, so it is one field.
    private boolean hasNews;

    Unsettled(Root root, Skus skus, Settings settings) {
        this.root = root;
        this.skus = skus;
        this.settings = settings;
    }

    public boolean contains(int sku) {
        return sku < marks.length && marks[sku] != SETTLED;
    }

    public boolean hasNews() {
        return hasNews;
    }

    public void touch(int sku) {
        if (sku >= marks.length) {
            marks = Arrays.copyOf(marks, Math.max(2 * marks.length, sku + 1));
        }
        if (marks[sku] == SETTLED) {
            news.addInt(sku);
            hasNews = true;
        }
        marks[sku] = marks[sku] == SETTLED ? TOUCHED : TOUCHED_AGAIN;
    }

    /** For room that any SKU's waiting orders might use. */
    public void touchWaitlists() {
        waitlistsTouched |= root.waitingOrders() > 0;
        hasNews |= waitlistsTouched;
    }

    public void touchAll() {
        for (int sku = 1; sku <= skus.size(); sku++) {
            noteWaitlist(sku);
            touch(sku);
        }
    }

    /** Moves the newly touched SKUs to {@code batch}; with {@code waitlists}, those that shared room touches too. */
    public void takeNews(IntArrayList batch, boolean waitlists) {
        if (waitlists && waitlistsTouched) {
            waitlistsTouched = false;
            for (int sku = withWaitlists.nextSetBit(0); sku >= 0; sku = withWaitlists.nextSetBit(sku + 1)) {
                touch(sku);
            }
        }
        for (int i = 0; i < news.size(); i++) {
            batch.addInt(news.getInt(i));
        }
        news.clear();
        hasNews = waitlistsTouched;
    }

    /** Whether a SKU was touched again since this was last asked. */
    public boolean takeTouchedAgain(int sku) {
        boolean again = marks[sku] == TOUCHED_AGAIN;
        marks[sku] = TOUCHED;
        return again;
    }

    public void settle(int sku) {
        marks[sku] = SETTLED;
    }

    /** For more room in a SKU, which matters only if an order waits for it or an alert waits to be armed again. */
    void touchIfWatched(int sku) {
        if (skus.watermark(sku) > 0 || skus.waiting(sku) > 0 || skus.zone(sku) > 0 || skus.quotaShort(sku)) {
            touch(sku);
        }
    }

    void platformRoomAppeared() {
        if (settings.get(Setting.PLATFORM_LIMIT) < Settings.MAX_UNITS) {
            touchWaitlists();
        }
    }

    void noteWaitlist(int sku) {
        if (withWaitlists.get(sku) != (skus.waiting(sku) > 0)) {
            withWaitlists.flip(sku);
        }
    }
}
