package io.holdfast.engine.rules.stock;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.Blocked;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Losses;
import io.holdfast.engine.state.Root;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Risk;

/** What is sellable. It is computed from the facts, never stored. */
public final class Availability {
    private final State state;
    private final Root root;
    private final Settings settings;
    private final Skus skus;
    private final Stocks stocks;
    private final Locations locations;
    private final Losses losses;
    private final Offer offer;

    @SuppressWarnings("this-escape") // The offer only keeps the reference.
    public Availability(State state) {
        this.state = state;
        root = state.root();
        settings = state.settings();
        skus = state.skus();
        stocks = state.stocks();
        locations = state.locations();
        losses = state.losses();
        offer = new Offer(state, this);
    }

    /** Units on hand that back no order, and are neither withheld nor the buffer. */
    public long spare(int stock) {
        return Math.max(stocks.usable(stock) - stocks.buffer(stock), 0);
    }

    /** Those, while the location is enabled and its figure fresh. */
    public long free(int stock) {
        return isOpen(stock, stocks.location(stock)) ? spare(stock) : 0;
    }

    /** Whether a location takes new orders for a SKU, which may have no row there. */
    public boolean isOpen(int stock, int location) {
        return locations.isPlain(location)
                || (locations.enabled(location) && staleFrom(stock, location) > state.nowMs());
    }

    public boolean isStale(int stock) {
        return staleFrom(stock) <= state.nowMs();
    }

    /** The first moment at which stock is stale, or never. */
    public long staleFrom(int stock) {
        return staleFrom(stock, stocks.location(stock));
    }

    /** The time of its last report or count; before any, when it first had units; and 0 if it never had. */
    public long asOf(int stock) {
        return stocks.asOf(stock) == 0 ? stocks.stockedAt(stock) : stocks.asOf(stock);
    }

    /** Units that count as backed, and that the shelf no longer has. Settling takes their backing away. */
    public long missing(int stock) {
        return Math.max(-stocks.surplus(stock) - stocks.excused(stock), 0);
    }

    public long missingOf(int sku) {
        long units = 0;
        for (int stock = skus.firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            units += missing(stock);
        }
        return units;
    }

    public long freeOf(int sku) {
        return offer.load(sku, false).forCampaigns();
    }

    public long spareOf(int sku) {
        return offer.load(sku, false).spare();
    }

    /** The free stock that no campaign has set aside. */
    public long unclaimed(int sku) {
        return offer.load(sku, false).general();
    }

    /** What a newcomer may have of that. */
    public long unowed(int sku) {
        return offer.load(sku, true).general();
    }

    /** What a campaign's newcomer may have of the free stock. */
    public long unowedForCampaigns(int sku) {
        return offer.load(sku, true).forCampaigns();
    }

    /** How far a SKU may be overdrawn, once its watermark and that of all SKUs have changed by these amounts. */
    public long overdraft(int sku, long changeOfSku, long changeOfAll, boolean forNewcomer) {
        if (skus.mode(sku) == Mode.HARD) {
            return 0;
        }
        long own = ownHeadroom(sku) - changeOfSku;
        long pool = platformHeadroom() - changeOfAll;
        if (forNewcomer && state.unsettled().contains(sku)) {
            own -= Math.max(skus.waitingUnits(sku) - Math.max(unclaimed(sku) - skus.watermark(sku), 0), 0);
        }
        return forNewcomer && state.unsettled().blocked().isContested(Blocked.POOL)
                ? 0
                : Math.max(Math.min(own, pool), 0);
    }

    /** Whether the platform's pool, not the SKU's own policy, is what bounds its overdraft. */
    public boolean isBoundByPool(int sku) {
        return skus.mode(sku) != Mode.HARD
                && settings.get(Setting.PLATFORM_LIMIT) < Settings.MAX_UNITS
                && ownHeadroom(sku) > Math.max(platformHeadroom(), 0);
    }

    /** How much further all watermarks together may rise. Negative if they are past the limit. */
    public long platformHeadroom() {
        return settings.get(Setting.PLATFORM_LIMIT) - root.watermark();
    }

    public long watermark(int stock) {
        return stocks.watermark(stock) + missing(stock);
    }

    /** The risk of an order that takes a SKU's watermark to this. */
    public Risk riskAt(int sku, long watermark) {
        if (skus.mode(sku) != Mode.SOFT) {
            return skus.mode(sku) == Mode.UNLIMITED ? Risk.LOW : Risk.HIGH;
        }
        long limit = skus.limit(sku);
        return 100 * watermark > limit * settings.get(Setting.HIGH_RISK_PERCENT)
                ? Risk.HIGH
                : 100 * watermark > limit * settings.get(Setting.MEDIUM_RISK_PERCENT) ? Risk.MEDIUM : Risk.LOW;
    }

    /** Whether this much spare stock is low since the last restock, and no alert has said so. */
    public boolean isNewlyLow(int sku, long spare) {
        return 100 * Math.max(spare, 0) < skus.restockLevel(sku) * settings.get(Setting.LOW_STOCK_PERCENT);
    }

    public boolean isSellingHalted(int sku) {
        return root.sellingHalted() || skus.sellingHalted(sku) || losses.isStopped(skus.loss(sku));
    }

    public boolean isShippingHalted(int sku) {
        return root.shippingHalted()
                || skus.shippingHalted(sku)
                || (skus.loss(sku) != NONE && state.nowMs() < losses.shippingResumesAt(skus.loss(sku)));
    }

    /** A loss that is still being shared out counts already. */
    private long ownHeadroom(int sku) {
        return skus.mode(sku) == Mode.UNLIMITED
                ? Settings.MAX_UNITS
                : skus.limit(sku) - skus.watermark(sku) - (state.unsettled().contains(sku) ? missingOf(sku) : 0);
    }

    /** A location that sends only changes is as fresh as its last word, and any other as each SKU's figure. */
    private long staleFrom(int stock, int location) {
        long asOf = locations.kind(location) == LocationKind.CALLBACK ? locations.asOf(location) : asOf(stock);
        return asOf == 0 ? Long.MAX_VALUE : locations.staleFrom(location, asOf);
    }
}
