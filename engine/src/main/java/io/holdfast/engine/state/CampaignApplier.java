package io.holdfast.engine.state;

import io.holdfast.engine.event.CampaignChangedView;
import io.holdfast.engine.event.CampaignEndedView;
import io.holdfast.engine.event.CampaignEvents;
import io.holdfast.engine.event.CountersForgottenView;
import io.holdfast.engine.event.FloorChangedView;
import io.holdfast.engine.event.LimitChangedView;
import io.holdfast.engine.event.LimitCreatedView;
import io.holdfast.engine.event.LimitRemovedView;
import io.holdfast.engine.event.QuotaChangedView;
import io.holdfast.engine.event.QuotaReturnedView;
import io.holdfast.engine.event.QuotaTransferredView;
import io.holdfast.engine.event.SkewCheckScheduledView;
import io.holdfast.engine.event.SkewCrossedView;
import io.holdfast.engine.event.TrafficReportedView;
import io.holdfast.engine.memory.Table;

/** Events about campaigns, their accounts, and limits. */
final class CampaignApplier implements CampaignEvents {
    private final State state;
    private final Campaigns campaigns;
    private final Accounts accounts;
    private final Limits limits;

    CampaignApplier(State state) {
        this.state = state;
        campaigns = state.campaigns();
        accounts = state.accounts();
        limits = state.limits();
    }

    @Override
    public void campaignChanged(CampaignChangedView event) {
        int campaign = event.campaign();
        if (campaign > campaigns.size()) {
            Declared.checkNumber(campaigns.newRow(event.name()), campaign);
        }
        campaigns.startsAt(campaign, event.startsAt());
        campaigns.endsAt(campaign, event.endsAt());
        campaigns.autoTransfer(campaign, event.autoTransfer());
        if (event.endsAt() > state.nowMs()) {
            campaigns.ended(campaign, false);
            campaigns.unreturned(campaign, Table.NONE);
        }
    }

    @Override
    public void campaignEnded(CampaignEndedView event) {
        campaigns.ended(event.campaign(), true);
        campaigns.unreturned(event.campaign(), campaigns.firstAccount(event.campaign()));
    }

    @Override
    public void quotaChanged(QuotaChangedView event) {
        int account = changeQuota(event.campaign(), event.sku(), event.change());
        if (event.lent()) {
            accounts.lent(account, Math.max(accounts.lent(account) + event.change(), 0));
        }
    }

    @Override
    public void quotaReturned(QuotaReturnedView event) {
        campaigns.unreturned(
                event.campaign(),
                accounts.nextOfCampaign(changeQuota(event.campaign(), event.sku(), -event.quantity())));
    }

    @Override
    public void quotaTransferred(QuotaTransferredView event) {
        state.transferCounts().countMade(event.sku(), event.to());
        changeQuota(event.from(), event.sku(), -event.quantity());
        changeQuota(event.to(), event.sku(), event.quantity());
    }

    @Override
    public void floorChanged(FloorChangedView event) {
        accounts.floor(accounts.findOrAdd(event.campaign(), event.sku()), event.units());
    }

    @Override
    public void trafficReported(TrafficReportedView event) {
        campaigns.addViews(event.campaign(), event.views(), state.nowMs());
    }

    @Override
    public void skewCheckScheduled(SkewCheckScheduledView event) {
        state.skus().skewCheckAt(event.sku(), event.dueAt());
    }

    @Override
    public void skewCrossed(SkewCrossedView event) {
        accounts.skewedSince(accounts.find(event.campaign(), event.sku()), event.above() ? state.nowMs() : 0);
    }

    @Override
    public void limitCreated(LimitCreatedView event) {
        limits.create(event);
    }

    @Override
    public void limitChanged(LimitChangedView event) {
        limits.units(event.limit(), event.units());
        state.unsettled().touchAllWithClaims();
    }

    @Override
    public void limitRemoved(LimitRemovedView event) {
        limits.remove(event.limit());
        state.unsettled().touchAllWithClaims();
    }

    @Override
    public void countersForgotten(CountersForgottenView event) {
        for (int i = 0; i < event.count(); i++) {
            state.counters().forgetFirstDead();
        }
    }

    private int changeQuota(int campaign, int sku, long change) {
        int account = accounts.findOrAdd(campaign, sku);
        accounts.changeQuota(account, change, state.nowMs());
        state.watchlists().unsoldFell(accounts.gauge(account));
        state.unsettled().touchIfWatched(sku);
        return account;
    }
}
