package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;

/**
 * Buyers' counts under limits. When a limit starts again, all of its counters die in one step, by being hung on the
 * store's list of dead ones, which is cleared in slices.
 */
public final class Counters extends CounterRows {
    private final Root root;
    private final NumberName name = new NumberName();
    private int lastLimit;
    private int lastEpoch;

    Counters(Arena arena, Table chunks, TextHasher hasher, Root root) {
        super(arena, chunks, hasher);
        this.root = root;
    }

    public int firstDead() {
        return root.firstDeadCounter(Root.ROW);
    }

    /** A guess, before the order's limits are known: in a sale, the next buyer is under the same one as the last. */
    public void prefetch(long buyer, Prefetcher prefetcher) {
        prefetch(name.of(lastLimit, lastEpoch, buyer), prefetcher);
    }

    int find(int limit, int epoch, long buyer) {
        lastLimit = limit;
        lastEpoch = epoch;
        return find(name.of(limit, epoch, buyer));
    }

    void add(Limits limits, int limit, long buyer, int units) {
        Text key = name.of(limit, limits.epoch(limit), buyer);
        int counter = find(key);
        if (counter == NONE) {
            counter = newRow(key);
            next(counter, limits.newestCounter(limit));
            limits.newestCounter(limit, counter);
            if (next(counter) == NONE) {
                limits.oldestCounter(limit, counter);
            } else {
                previous(next(counter), counter);
            }
        }
        units(counter, units(counter) + units);
        if (units(counter) == 0) {
            remove(limits, limit, counter);
        }
    }

    void abandon(Limits limits, int limit) {
        if (limits.newestCounter(limit) != NONE) {
            next(limits.oldestCounter(limit), firstDead());
            root.firstDeadCounter(Root.ROW, limits.newestCounter(limit));
            limits.newestCounter(limit, NONE);
        }
    }

    void forgetFirstDead() {
        int counter = firstDead();
        root.firstDeadCounter(Root.ROW, next(counter));
        freeRow(counter);
    }

    /** A buyer who has nothing left is forgotten, or a limit without a period would remember every abandoned cart. */
    private void remove(Limits limits, int limit, int counter) {
        if (previous(counter) == NONE) {
            limits.newestCounter(limit, next(counter));
        } else {
            next(previous(counter), next(counter));
        }
        if (next(counter) == NONE) {
            limits.oldestCounter(limit, previous(counter));
        } else {
            previous(next(counter), previous(counter));
        }
        freeRow(counter);
    }
}
