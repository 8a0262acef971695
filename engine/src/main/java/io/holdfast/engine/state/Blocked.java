package io.holdfast.engine.state;

import io.holdfast.engine.memory.Table;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/**
 * SKUs whose claims wait for something outside them: the platform's pool, a limit, or another SKU of an order that moves
 * only whole. Room that appears wakes only those that lacked it. Like {@link Unsettled} it is not stored: a SKU that is
 * settled says again what it lacks.
 */
public final class Blocked {
    /** Stands for the platform's overdraft pool among the limits. */
    public static final int POOL = 0;

    /** Room that many lack wakes this many at a time, for as long as any of it is left. */
    private static final int AT_ONCE = 8;

    /** Buyers share these, which bounds the memory of those who have stopped waiting. */
    private static final int BUYER_BUCKETS = 4096;

    private record Wait(long room, int sku) {}

    private static final class Round {
        final int limit;
        int next;
        boolean again;

        Round(int limit, int next) {
            this.limit = limit;
            this.next = next;
        }
    }

    private final Unsettled unsettled;
    private final TreeSet<Wait> waits =
            new TreeSet<>(Comparator.comparingLong(Wait::room).thenComparingInt(Wait::sku));
    private final ArrayDeque<Round> rounds = new ArrayDeque<>();

    // The next three spare the common case, in which nobody waits, a search that makes garbage.
    private final RowSet awaitedSkus = new RowSet();
    private final BitSet awaitedLimits = new BitSet();
    private final BitSet contested = new BitSet();

    Blocked(Unsettled unsettled) {
        this.unsettled = unsettled;
    }

    /** {@code buyer} is 0 for the pool and for a limit on all buyers. */
    public void awaitRoom(int sku, int limit, long buyer) {
        awaitedLimits.set(limit);
        waits.add(new Wait(room(limit, buyer), sku));
    }

    public void awaitStock(int sku, int otherSku) {
        awaitedSkus.add(otherSku);
        waits.add(new Wait(-otherSku, sku));
    }

    /** Whether room has appeared in the pool or a limit on all buyers, and waiting orders have yet to be offered it. */
    public boolean isContested(int limit) {
        return contested.get(limit);
    }

    public boolean isAnyContested() {
        return !contested.isEmpty();
    }

    /** Once every SKU that was woken has been settled. */
    public void endContests() {
        contested.clear();
    }

    /** Wakes a few more for room that is left, and returns false if there are none. */
    public boolean wakeMore(IntPredicate hasRoom) {
        Round round = rounds.poll();
        if (round != null && hasRoom.test(round.limit)) {
            round.next = wake(room(round.limit, 0), round.next, AT_ONCE);
            if (round.next != Table.NONE) {
                rounds.add(round);
            } else if (round.again) {
                rounds.add(new Round(round.limit, Table.NONE));
            }
        }
        return round != null;
    }

    void wakeForRoom(int limit, long buyer) {
        if (!awaitedLimits.get(limit)) {
            return;
        }
        if (buyer != 0) {
            wake(room(limit, buyer), Table.NONE, Integer.MAX_VALUE);
            return;
        }
        for (Round round : rounds) {
            if (round.limit == limit) {
                round.again = true;
                return;
            }
        }
        int next = wake(room(limit, 0), Table.NONE, AT_ONCE);
        contested.set(limit, unsettled.hasNews());
        if (next == Table.NONE) {
            awaitedLimits.clear(limit);
        } else {
            rounds.add(new Round(limit, next));
        }
    }

    void wakeForStockOf(int sku) {
        if (awaitedSkus.remove(sku)) {
            wake(-sku, Table.NONE, Integer.MAX_VALUE);
        }
    }

    /** Returns the first SKU that it had no turn for, or no row. */
    private int wake(long room, int firstSku, int most) {
        Iterator<Wait> each = waits.tailSet(new Wait(room, firstSku), true).iterator();
        for (int left = most; each.hasNext(); left--) {
            Wait wait = each.next();
            if (wait.room() != room || left == 0) {
                return wait.room() == room ? wait.sku() : Table.NONE;
            }
            each.remove();
            unsettled.touch(wait.sku());
        }
        return Table.NONE;
    }

    private static long room(int limit, long buyer) {
        return (long) limit << Integer.SIZE | (buyer == 0 ? 0 : 1 + Math.floorMod(buyer, BUYER_BUCKETS));
    }
}
