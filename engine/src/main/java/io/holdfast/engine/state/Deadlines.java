package io.holdfast.engine.state;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;

/**
 * The held orders, by deadline. Time only moves forward, so holds of one length arrive already sorted. They are linked
 * into runs of rising deadlines, and only each run's first order is in a heap: with a few hold lengths in use, adding
 * and removing take constant time, and with any number no worse than a heap's.
 *
 * <p>In place of an earlier order, the first of a run stores its position in the heap, negated.
 */
public final class Deadlines {
    private static final int LANES = 8;
    private static final int TOP = 1;

    private final Orders orders;
    private final RunRows heap;
    private final LaneRows lanes;

    Deadlines(Arena arena, Orders orders) {
        this.orders = orders;
        heap = new RunRows(arena);
        lanes = new LaneRows(arena);
    }

    /** The order that expires first, or {@link Table#NONE}. */
    public int first() {
        return heap.size() == 0 ? NONE : heap.order(TOP);
    }

    Table heap() {
        return heap;
    }

    Table lanes() {
        return lanes;
    }

    void add(int order, long deadline) {
        int lane = closestLane(deadline);
        int last = lanes.order(lane);
        orders.startDeadline(order, deadline, last);
        if (lane == NONE) {
            settle(heap.newRow(), order);
            lane = spareLane();
        } else {
            orders.later(last, order);
        }
        lanes.order(lane, order);
        lanes.initDeadline(lane, deadline);
    }

    void remove(int order) {
        int earlier = orders.earlier(order);
        int later = orders.later(order);
        if (later == NONE) {
            shortenLane(order, Math.max(earlier, NONE));
        }
        if (earlier > 0) {
            orders.later(earlier, later);
            if (later != NONE) {
                orders.earlier(later, earlier);
            }
        } else if (later != NONE) {
            settle(-earlier, later);
        } else {
            removeRun(-earlier);
        }
    }

    /** The lane with the latest deadline that is not after this one. */
    private int closestLane(long deadline) {
        int best = NONE;
        for (int lane = 1; lane <= lanes.size(); lane++) {
            boolean fits = lanes.order(lane) != NONE && lanes.deadline(lane) <= deadline;
            if (fits && (best == NONE || lanes.deadline(lane) > lanes.deadline(best))) {
                best = lane;
            }
        }
        return best;
    }

    /** An empty lane, a new one, or else the one that the fewest deadlines could follow. */
    private int spareLane() {
        int latest = 1;
        for (int lane = 1; lane <= lanes.size(); lane++) {
            if (lanes.order(lane) == NONE) {
                return lane;
            }
            latest = lanes.deadline(lane) > lanes.deadline(latest) ? lane : latest;
        }
        return lanes.size() < LANES ? lanes.newRow() : latest;
    }

    private void shortenLane(int last, int newLast) {
        for (int lane = 1; lane <= lanes.size(); lane++) {
            if (lanes.order(lane) == last) {
                lanes.order(lane, newLast);
                lanes.deadline(lane, newLast == NONE ? 0 : orders.time(newLast));
            }
        }
    }

    private void removeRun(int position) {
        int end = heap.size();
        int moved = heap.order(end);
        heap.freeRow(end);
        if (position != end) {
            settle(position, moved);
        }
    }

    /** Fills the hole at {@code position} with a run's first order, moving it up or down as its deadline needs. */
    private void settle(int position, int order) {
        long deadline = orders.time(order);
        int hole = position;
        for (; hole > TOP && heap.deadline(hole / 2) > deadline; hole /= 2) {
            put(hole, heap.order(hole / 2), heap.deadline(hole / 2));
        }
        for (int child = 2 * hole; child <= heap.size(); hole = child, child *= 2) {
            if (child < heap.size() && heap.deadline(child + 1) < heap.deadline(child)) {
                child++;
            }
            if (heap.deadline(child) >= deadline) {
                break;
            }
            put(hole, heap.order(child), heap.deadline(child));
        }
        put(hole, order, deadline);
    }

    private void put(int position, int order, long deadline) {
        heap.order(position, order);
        heap.deadline(position, deadline);
        orders.earlier(order, -position);
    }
}
