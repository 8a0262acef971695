package io.holdfast.engine.rules.stock;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.Root;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.engine.state.Unsettled;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Risk;

/** What is sellable. It is computed from the facts, never stored. */
public final class Availability {
    private final Root root;
    private final Settings settings;
    private final Skus skus;
    private final Stocks stocks;
    private final Unsettled unsettled;

    public Availability(State state) {
        root = state.root();
        settings = state.settings();
        skus = state.skus();
        stocks = state.stocks();
        unsettled = state.unsettled();
    }

    /** Units on hand that back no order. */
    public long free(int stock) {
        return Math.max(surplus(stock), 0);
    }

    /** Units that count as backed, and that the shelf no longer has. Settling takes their backing away. */
    public long missing(int stock) {
        return Math.max(-surplus(stock), 0);
    }

    public long freeOf(int sku) {
        long free = 0;
        for (int stock = skus.firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            free += free(stock);
        }
        return free;
    }

    /** The free stock that no campaign has set aside. */
    public long unclaimed(int sku) {
        return unclaimed(sku, freeOf(sku), false);
    }

    /** What a newcomer may have of that: while a SKU is being settled, all that older orders could take is fenced off. */
    public long unowed(int sku) {
        return unclaimed(sku, freeOf(sku), true);
    }

    /** Either of those two, from the SKU's free stock. */
    public long unclaimed(int sku, long free, boolean forNewcomer) {
        long owed = forNewcomer && unsettled.contains(sku) ? skus.watermark(sku) + skus.waitingUnits(sku) : 0;
        return Math.max(free - skus.setAside(sku) - owed, 0);
    }

    /** Likewise for a campaign's newcomer, who yields only to orders that lost their backing. */
    public long unowedForCampaigns(int sku) {
        return Math.max(freeOf(sku) - (unsettled.contains(sku) ? skus.lost(sku) : 0), 0);
    }

    /** How much further the SKU's own policy lets its watermark rise. */
    public long headroom(int sku) {
        return switch (skus.mode(sku)) {
            case HARD -> 0;
            case SOFT -> Math.max(skus.limit(sku) - watermarkOf(sku), 0);
            case UNLIMITED -> Settings.MAX_UNITS;
        };
    }

    /** What a newcomer may have of that. */
    public long unowedHeadroom(int sku) {
        long owed = unsettled.contains(sku)
                ? skus.waitingUnits(sku) - Math.max(unclaimed(sku) - skus.watermark(sku), 0)
                : 0;
        return Math.max(headroom(sku) - Math.max(owed, 0), 0);
    }

    /** How much further all watermarks together may rise. */
    public long platformHeadroom() {
        return Math.max(settings.get(Setting.PLATFORM_LIMIT) - root.watermark(), 0);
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

    /** Whether this much free stock is low since the last restock, and no alert has said so. */
    public boolean isNewlyLow(int sku, long free) {
        return 100 * Math.max(free, 0) < skus.restockLevel(sku) * settings.get(Setting.LOW_STOCK_PERCENT);
    }

    public boolean isSellingHalted(int sku) {
        return root.sellingHalted() || skus.sellingHalted(sku);
    }

    public boolean isShippingHalted(int sku) {
        return root.shippingHalted() || skus.shippingHalted(sku);
    }

    private long watermarkOf(int sku) {
        long watermark = 0;
        for (int stock = skus.firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            watermark += watermark(stock);
        }
        return watermark;
    }

    private long surplus(int stock) {
        return stocks.onHand(stock) - stocks.held(stock) - stocks.committed(stock) + stocks.watermark(stock);
    }
}
