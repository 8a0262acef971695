package io.holdfast.engine.rules.campaigns;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Campaigns;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReportTrafficView;
import io.holdfast.protocol.wire.SetCampaignView;

/** A campaign's window and traffic. At its end, its unsold quota goes back to general sale. */
public final class CampaignRule extends Rule {
    private static final int ACCOUNTS_AT_ONCE = 128;

    private final Campaigns campaigns;

    public CampaignRule(Decision decision) {
        super(decision);
        campaigns = state.campaigns();
    }

    public void set(SetCampaignView command) {
        if (retries.answers(command)) {
            return;
        }
        int known = campaigns.find(command.campaign());
        long startsAt = command.startsAtOr(campaigns.startsAt(known));
        long endsAt = command.endsAtOr(known == NONE ? Campaigns.ENDLESS : campaigns.endsAt(known));
        if (endsAt <= startsAt) {
            decision.refuse(Result.INVALID, "endsAt must be after startsAt");
            return;
        }
        if (known == NONE ? room.refusesNew() : room.refusesOperator()) {
            return;
        }
        int campaign = known == NONE ? campaigns.size() + 1 : known;
        decision.timers().cancel(Timers.Kind.CAMPAIGN_END, campaign, campaigns.endsAt(known));
        emit.campaignChanged()
                .write(
                        campaign,
                        command.campaign(),
                        startsAt,
                        endsAt,
                        command.autoTransferOr(campaigns.autoTransfer(known)));
        checkEnd(campaign);
        reply.campaign()
                .write(
                        Result.OK,
                        false,
                        command.campaign(),
                        campaigns.statedStart(campaign),
                        campaigns.statedEnd(campaign),
                        campaigns.isOpen(campaign, decision.nowMs()),
                        campaigns.autoTransfer(campaign));
    }

    public void reportTraffic(ReportTrafficView command) {
        if (retries.answers(command)) {
            return;
        }
        int campaign = lookups.campaign(command.campaign());
        if (campaign != NONE && !room.refusesNew()) {
            emit.trafficReported().write(campaign, command.views());
            reply.done().write(Result.OK, false);
        }
    }

    /** Ends a campaign whose time has come, or goes on returning its quota; and sets the timer for what is left. */
    public void checkEnd(int campaign) {
        if (!campaigns.ended(campaign) && campaigns.endsAt(campaign) <= decision.nowMs()) {
            emit.campaignEnded().write(campaign);
        }
        Accounts accounts = state.accounts();
        for (int left = ACCOUNTS_AT_ONCE; left > 0 && campaigns.unreturned(campaign) != NONE; left--) {
            int account = campaigns.unreturned(campaign);
            emit.quotaReturned().write(campaign, accounts.sku(account), accounts.available(account));
        }
        watch(campaign);
    }

    public void watch(int campaign) {
        if (!campaigns.ended(campaign) || campaigns.unreturned(campaign) != NONE) {
            decision.timers().set(Timers.Kind.CAMPAIGN_END, campaign, campaigns.endsAt(campaign));
        }
    }
}
