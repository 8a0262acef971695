package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.engine.memory.WindowColumn;

/** What each campaign has of each SKU. This keeps each SKU's sum of available quota. */
public final class Accounts extends AccountRows {
    private static final long MINUTE_MS = 60_000;

    private final Skus skus;
    private final Campaigns campaigns;
    private final Settings settings;
    private final NumberName name = new NumberName();
    private final WindowColumn demand = new WindowColumn(this, DEMAND);

    Accounts(Arena arena, Table chunks, TextHasher hasher, State state) {
        super(arena, chunks, hasher);
        skus = state.skus();
        campaigns = state.campaigns();
        settings = state.settings();
    }

    /** The account, or {@link #NONE}, whose figures are all zero. */
    public int find(int campaign, int sku) {
        return find(name.of(campaign, sku, 0));
    }

    public long available(int account) {
        return quota(account) - held(account) - sold(account);
    }

    /** How much of the units that an order has just released must leave the account, rather than be sold again. */
    public long toRepay(int account, long released) {
        return Math.min(
                Math.min(released, available(account)), campaigns.ended(campaign(account)) ? released : lent(account));
    }

    public long recentDemand(int account, long nowMs) {
        return demand.sum(account, nowMs, settings.millis(Setting.SKEW_WINDOW_SECONDS));
    }

    int findOrAdd(int campaign, int sku) {
        int account = find(campaign, sku);
        if (account == NONE) {
            account = newRow(name.of(campaign, sku, 0));
            campaign(account, campaign);
            sku(account, sku);
            nextOfSku(account, skus.firstAccount(sku));
            skus.firstAccount(sku, account);
            nextOfCampaign(account, campaigns.firstAccount(campaign));
            campaigns.firstAccount(campaign, account);
        }
        return account;
    }

    void changeQuota(int account, long change, long nowMs) {
        if (change > 0) {
            fundedAt(account, fundedAt(account) == 0 ? nowMs : fundedAt(account));
            shortSince(account, 0);
        } else if (campaigns.ended(campaign(account))) {
            givenBack(account, givenBack(account) - change);
        }
        quota(account, quota(account) + change);
        setAside(account, change);
    }

    void take(int account, int units, boolean paid, long nowMs) {
        count(account, units, paid);
        noteDemand(account, units, nowMs);
        minuteUnits(account, (minute(account) == nowMs / MINUTE_MS ? minuteUnits(account) : 0) + units);
        minute(account, nowMs / MINUTE_MS);
        peak(account, Math.max(peak(account), minuteUnits(account)));
    }

    void sell(int account, int units) {
        held(account, held(account) - units);
        sold(account, sold(account) + units);
    }

    void giveBack(int account, int units, boolean paid) {
        count(account, -units, paid);
    }

    void noteDemand(int account, long units, long nowMs) {
        demand.add(account, units, nowMs, settings.millis(Setting.SKEW_WINDOW_SECONDS));
    }

    private void count(int account, int units, boolean paid) {
        if (paid) {
            sold(account, sold(account) + units);
        } else {
            held(account, held(account) + units);
        }
        setAside(account, -units);
    }

    private void setAside(int account, long change) {
        skus.setAside(sku(account), skus.setAside(sku(account)) + change);
    }
}
