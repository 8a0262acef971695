package io.holdfast.engine.state;

import io.holdfast.engine.event.LimitCreatedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** Caps on units. Each hangs from the narrowest thing that it names, so that a line finds its own without a search. */
public final class Limits extends LimitRows {
    private final Skus skus;
    private final Campaigns campaigns;
    private final Categories categories;
    private final Counters counters;

    Limits(Arena arena, Table chunks, TextHasher hasher, State state, Counters counters) {
        super(arena, chunks, hasher);
        skus = state.skus();
        campaigns = state.campaigns();
        categories = state.categories();
        this.counters = counters;
    }

    /** The first of the limits whose narrowest part is the same as that of these three, any of which may be no row. */
    public int first(int sku, int campaign, int category) {
        return sku != NONE
                ? skus.firstLimit(sku)
                : campaign != NONE ? campaigns.firstLimit(campaign) : categories.firstLimit(category);
    }

    /** The units of all buyers in the current period. */
    public long countedAt(int limit, long nowMs) {
        return period(limit) == periodAt(limit, nowMs) ? counted(limit) : 0;
    }

    /** What counts against a buyer in the current period. */
    public long usedAt(int limit, long buyer, long nowMs) {
        long all = countedAt(limit, nowMs);
        return perBuyer(limit) && all > 0 ? counters.units(counters.find(limit, epoch(limit), buyer)) : all;
    }

    /** Only for a limit that has a period. */
    public long periodEndMs(int limit, long nowMs) {
        return periodOrigin(limit) + (periodAt(limit, nowMs) + 1) * 1000 * periodSeconds(limit);
    }

    void create(LimitCreatedView event) {
        int limit = event.limit();
        if (limit > size()) {
            Declared.checkNumber(newRow(event.name()), limit);
        }
        active(limit, true);
        sku(limit, event.sku());
        category(limit, event.category());
        campaign(limit, event.campaign());
        units(limit, event.units());
        perBuyer(limit, event.perBuyer());
        periodSeconds(limit, event.periodSeconds());
        periodOrigin(limit, event.periodOrigin());
        next(limit, firstBeside(limit));
        firstBeside(limit, limit);
    }

    void remove(int limit) {
        if (firstBeside(limit) == limit) {
            firstBeside(limit, next(limit));
        } else {
            int before = firstBeside(limit);
            while (next(before) != limit) {
                before = next(before);
            }
            next(before, next(limit));
        }
        active(limit, false);
        restart(limit);
    }

    /** Starts the count again if a new period has begun. */
    void advance(int limit, long nowMs) {
        if (period(limit) != periodAt(limit, nowMs)) {
            period(limit, periodAt(limit, nowMs));
            restart(limit);
        }
    }

    void count(int limit, long buyer, int units) {
        counted(limit, counted(limit) + units);
        if (perBuyer(limit)) {
            counters.add(this, limit, buyer, units);
        }
    }

    private void restart(int limit) {
        epoch(limit, epoch(limit) + 1);
        counted(limit, 0);
        counters.abandon(this, limit);
    }

    private long periodAt(int limit, long nowMs) {
        return periodSeconds(limit) == 0 ? 0 : Math.floorDiv(nowMs - periodOrigin(limit), 1000L * periodSeconds(limit));
    }

    private int firstBeside(int limit) {
        return first(sku(limit), campaign(limit), category(limit));
    }

    private void firstBeside(int limit, int first) {
        if (sku(limit) != NONE) {
            skus.firstLimit(sku(limit), first);
        } else if (campaign(limit) != NONE) {
            campaigns.firstLimit(campaign(limit), first);
        } else {
            categories.firstLimit(category(limit), first);
        }
    }
}
