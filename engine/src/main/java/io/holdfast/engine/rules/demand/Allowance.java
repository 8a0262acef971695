package io.holdfast.engine.rules.demand;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Charges;
import io.holdfast.engine.state.Limits;
import io.holdfast.engine.state.Skus;
import org.agrona.collections.IntArrayList;

/** What the limits leave for one buyer's order, line by line. */
public final class Allowance {
    private final Decision decision;
    private final Limits limits;
    private final Skus skus;
    private final IntArrayList matching = new IntArrayList();
    private final Tally drawn = new Tally();

    public Allowance(Decision decision) {
        this.decision = decision;
        limits = decision.state().limits();
        skus = decision.state().skus();
    }

    /** What the limits on all buyers leave of a SKU outside any campaign. */
    public long forEveryone(int sku) {
        long room = Long.MAX_VALUE;
        match(sku, NONE);
        for (int i = 0; i < matching.size(); i++) {
            if (!limits.perBuyer(matching.getInt(i))) {
                room = Math.min(room, room(matching.getInt(i), 0, true));
            }
        }
        return room;
    }

    void clear() {
        drawn.clear();
    }

    /** Finds the limits on a line, for the methods below, and returns whether there are any. */
    boolean match(int sku, int campaign) {
        matching.clear();
        if (limits.size() > 0) {
            int category = skus.category(sku);
            matchFrom(skus.firstLimit(sku), campaign, category);
            matchFrom(limits.first(NONE, campaign, NONE), campaign, category);
            matchFrom(limits.first(NONE, NONE, category), campaign, category);
        }
        return !matching.isEmpty();
    }

    int matched() {
        return matching.size();
    }

    int limit(int index) {
        return matching.getInt(index);
    }

    /** A per-buyer limit has no room for an order without a buyer. */
    long room(long buyer, boolean forNewcomer) {
        long room = Long.MAX_VALUE;
        for (int i = 0; i < matching.size(); i++) {
            int limit = matching.getInt(i);
            room = Math.min(room, limits.perBuyer(limit) && buyer == 0 ? 0 : room(limit, buyer, forNewcomer));
        }
        return room;
    }

    void draw(int units) {
        for (int i = 0; i < matching.size(); i++) {
            drawn.add(matching.getInt(i), units);
        }
    }

    /** Counts units that the order is about to release. */
    void credit(int piece, int units) {
        Charges charges = decision.state().charges();
        for (int charge = decision.state().pieces().firstCharge(piece); charge != NONE; charge = charges.next(charge)) {
            if (charges.stands(charge) && limits.countedAt(charges.limit(charge), decision.nowMs()) > 0) {
                drawn.add(charges.limit(charge), -units);
            }
        }
    }

    /** Has a SKU looked at again when any of the limits that matched has more room, by a release or a new period. */
    void awaitRoom(int sku, long buyer) {
        for (int i = 0; i < matching.size(); i++) {
            int limit = matching.getInt(i);
            decision.state().unsettled().blocked().awaitRoom(sku, limit, limits.perBuyer(limit) ? buyer : 0);
            if (limits.periodSeconds(limit) > 0) {
                decision.timers().set(Timers.Kind.LIMIT_PERIOD_END, sku, limits.periodEndMs(limit, decision.nowMs()));
            }
        }
    }

    /** Or no row. */
    int firstPerBuyer() {
        for (int i = 0; i < matching.size(); i++) {
            if (limits.perBuyer(matching.getInt(i))) {
                return matching.getInt(i);
            }
        }
        return NONE;
    }

    private long room(int limit, long buyer, boolean forNewcomer) {
        if (forNewcomer && decision.state().unsettled().blocked().isContested(limit)) {
            return 0;
        }
        return Math.max(limits.units(limit) - limits.usedAt(limit, buyer, decision.nowMs()) - drawn.get(limit), 0);
    }

    private void matchFrom(int first, int campaign, int category) {
        for (int limit = first; limit != NONE; limit = limits.next(limit)) {
            if ((limits.campaign(limit) == NONE || limits.campaign(limit) == campaign)
                    && (limits.category(limit) == NONE || limits.category(limit) == category)) {
                matching.addInt(limit);
            }
        }
    }
}
