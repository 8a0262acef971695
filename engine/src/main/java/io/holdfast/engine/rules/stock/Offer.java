package io.holdfast.engine.rules.stock;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Catchments;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Routes;
import io.holdfast.engine.state.Shelves;
import io.holdfast.engine.state.State;
import java.util.Arrays;

/** What one SKU has for one order, at each location and in all. The order's lines draw it down. Reusable. */
public final class Offer {
    /** Up to this many figures are quicker to clear one by one than all locations together. */
    private static final int FEW = 8;

    private final State state;
    private final Locations locations;
    private final Availability availability;
    private final Shelves shelves;
    private long[] free = {};
    private int[] sources = {};
    private int sourceCount;
    private int sku;
    private long nearby;
    private long general;
    private long forCampaigns;
    private long spare;

    public Offer(State state, Availability availability) {
        this.state = state;
        this.availability = availability;
        locations = state.locations();
        shelves = new Shelves(state);
    }

    /** While a SKU is being settled, all that older orders could take is fenced off from a newcomer. */
    public Offer load(int skuOnOffer, Routes.Column routes, boolean forNewcomer) {
        sku = skuOnOffer;
        if (free.length != locations.rowLimit()) {
            free = new long[locations.rowLimit()];
            sources = new int[free.length];
            sourceCount = 0;
        }
        long[] freeAt = free;
        int[] found = sources;
        if (sourceCount > FEW) {
            Arrays.fill(freeAt, 0);
        } else {
            for (int i = 0; i < sourceCount; i++) {
                freeAt[found[i]] = 0;
            }
        }
        boolean allPlain = locations.areAllPlain();
        boolean allServe = routes.isServedByAll();
        int foundCount = 0;
        long all = 0;
        long served = 0;
        long closed = 0;
        for (int shelf = 0, count = shelves.load(sku); shelf < count; shelf++) {
            int location = shelves.location(shelf);
            long units = shelves.usable(shelf);
            if (!allPlain && !locations.isPlain(location) && units > 0) {
                units = availability.free(shelves.stock(shelf));
                closed += availability.spare(shelves.stock(shelf)) - units;
            }
            freeAt[location] = units;
            all += units;
            served += allServe || routes.serves(location) ? units : 0;
            // Without a branch, since which shelves are empty follows no pattern.
            found[foundCount] = location;
            foundCount += (int) (-units >>> (Long.SIZE - 1));
        }
        sourceCount = foundCount;
        nearby = served;
        spare = all + closed;
        forCampaigns = all;
        general = Math.max(all - state.skus().setAside(sku), 0);
        if (forNewcomer && state.unsettled().contains(sku)) {
            fence(routes);
        }
        return this;
    }

    /** All the free stock, whatever the region. */
    public Offer load(int skuOnOffer, boolean forNewcomer) {
        return load(skuOnOffer, state.routes().to(Table.NONE), forNewcomer);
    }

    public int sku() {
        return sku;
    }

    /** By location. Not to be changed. */
    public long[] free() {
        return free;
    }

    /** The locations that had any free, in the first {@link #sourceCount} places. Not to be changed. */
    public int[] sources() {
        return sources;
    }

    public int sourceCount() {
        return sourceCount;
    }

    /** What the locations that serve the region have. */
    public long nearby() {
        return nearby;
    }

    /** The free stock that no campaign has set aside. */
    public long general() {
        return general;
    }

    /** What a campaign's order may have, which yields only to orders that lost their backing. */
    public long forCampaigns() {
        return forCampaigns;
    }

    /** What would be free if no location were disabled or stale. Those have alerts of their own, so low stock goes by this. */
    public long spare() {
        return spare;
    }

    /** Counts units against the totals. */
    public void draw(long units, boolean fromNearby, boolean ofCampaign) {
        nearby -= fromNearby ? units : 0;
        general -= ofCampaign ? 0 : units;
        forCampaigns -= units;
        spare -= units;
    }

    /** Counts units against a location. */
    public void takeAt(int location, long units) {
        free[location] -= units;
    }

    private void fence(Routes.Column routes) {
        Catchments catchments = state.catchments();
        long missing = 0;
        for (int shelf = 0, count = shelves.load(sku); shelf < count; shelf++) {
            int location = shelves.location(shelf);
            long owed = Math.min(
                    free[location], catchments.unitsAt(sku, location, false) + catchments.unitsAt(sku, location, true));
            takeAt(location, owed);
            nearby -= routes.serves(location) ? owed : 0;
            general -= owed;
            missing += availability.missing(shelves.stock(shelf));
        }
        long anywhere = state.skus().watermark(sku)
                + state.skus().waitingUnits(sku)
                - catchments.unitsAt(sku, Table.NONE, false)
                - catchments.unitsAt(sku, Table.NONE, true);
        general = Math.max(general - anywhere - missing, 0);
        forCampaigns = Math.max(forCampaigns - state.skus().lost(sku) - missing, 0);
    }
}
