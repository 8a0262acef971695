package io.holdfast.engine.rules.campaigns;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Accounts;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.AcceptSuggestionView;
import io.holdfast.protocol.wire.AllocateView;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.DeallocateView;
import io.holdfast.protocol.wire.GetCampaignView;
import io.holdfast.protocol.wire.SetFloorView;
import io.holdfast.protocol.wire.TransferQuotaView;

/** Moves quota: from free stock to a campaign, back, and between campaigns. */
public final class QuotaRule extends Rule {
    private final Accounts accounts;
    private final Availability availability;
    private final Skew skew;

    // What the command in hand names.
    private int sku;
    private int campaign;
    private int target;

    public QuotaRule(Decision decision) {
        super(decision);
        accounts = state.accounts();
        availability = new Availability(state);
        skew = new Skew(decision);
    }

    public void allocate(AllocateView command) {
        if (retries.answers(command) || !finds(command.sku(), command.campaign()) || refusesEnded(campaign)) {
            return;
        }
        long free = availability.unowed(sku);
        if (free < command.quantity()) {
            decision.refuse(Result.OUT_OF_STOCK, "Only " + free + " free units are not yet set aside.");
        } else if (!room.refusesNew()) {
            emit.quotaChanged().write(campaign, sku, command.quantity(), false);
            show();
        }
    }

    public void deallocate(DeallocateView command) {
        if (!retries.answers(command)
                && finds(command.sku(), command.campaign())
                && !refusesQuota(command.quantity())
                && !room.refusesOperator()) {
            emit.quotaChanged().write(campaign, sku, -command.quantity(), false);
            show();
        }
    }

    public void setFloor(SetFloorView command) {
        if (!retries.answers(command) && finds(command.sku(), command.campaign()) && !room.refusesOperator()) {
            emit.floorChanged().write(campaign, sku, command.units());
            show();
        }
    }

    public void get(GetCampaignView command) {
        if (finds(command.sku(), command.campaign())) {
            show(availability.unowedForCampaigns(sku));
        }
    }

    public void transfer(TransferQuotaView command) {
        if (!findsBoth(command, command.sku(), command.from(), command.to())
                || counts(refusesQuota(command.quantity()), Result.QUOTA_EXHAUSTED)) {
            return;
        }
        int source = accounts.find(campaign, sku);
        if (counts(accounts.available(source) - command.quantity() < accounts.floor(source), Result.BELOW_FLOOR)) {
            decision.refuse(
                    Result.BELOW_FLOOR,
                    "The campaign has " + accounts.available(source) + " units available, and a floor of "
                            + accounts.floor(source) + ".");
        } else {
            move(command.quantity(), false);
        }
    }

    public void accept(AcceptSuggestionView command) {
        if (!findsBoth(command, command.sku(), command.from(), command.to())) {
            return;
        }
        skew.load(sku).suggestions(false).stream()
                .filter(suggestion -> accounts.campaign(suggestion.from()) == campaign
                        && accounts.campaign(suggestion.to()) == target)
                .findFirst()
                .ifPresentOrElse(
                        suggestion -> move(Math.min(suggestion.units(), command.quantityOr(Integer.MAX_VALUE)), true),
                        () -> {
                            decision.refused().addTransfer(sku, target, Result.NOT_SUGGESTED);
                            decision.refuse(Result.NOT_SUGGESTED);
                        });
    }

    private void move(int units, boolean suggested) {
        if (!room.refusesOperator()) {
            // The response time runs from refusals that may not be events yet.
            decision.refused().flush();
            emit.quotaTransferred().write(sku, campaign, target, units, suggested);
            reply.quotaTransfer()
                    .write(
                            Result.OK,
                            false,
                            units,
                            accounts.available(accounts.find(campaign, sku)),
                            accounts.available(accounts.find(target, sku)));
        }
    }

    private boolean finds(Text skuName, Text campaignName) {
        return (sku = lookups.sku(skuName)) != NONE && (campaign = lookups.campaign(campaignName)) != NONE;
    }

    private boolean findsBoth(CommandView command, Text skuName, Text from, Text to) {
        return !decision.refusesSame(from, to, "campaign")
                && !retries.answers(command)
                && finds(skuName, from)
                && (target = lookups.campaign(to)) != NONE
                && !counts(refusesEnded(target), Result.CAMPAIGN_CLOSED);
    }

    /** Counts the transfer in hand if it is refused, and returns whether it is. */
    private boolean counts(boolean refused, Result cause) {
        if (refused) {
            decision.refused().addTransfer(sku, target, cause);
        }
        return refused;
    }

    private boolean refusesEnded(int receiver) {
        boolean ended = state.campaigns().endsAt(receiver) <= decision.nowMs();
        if (ended) {
            decision.refuse(
                    Result.CAMPAIGN_CLOSED,
                    "The campaign \"" + state.campaigns().name(receiver) + "\" has ended.");
        }
        return ended;
    }

    private boolean refusesQuota(int units) {
        long available = accounts.available(accounts.find(campaign, sku));
        if (available < units) {
            decision.refuse(Result.QUOTA_EXHAUSTED, "The campaign has only " + available + " units available.");
        }
        return available < units;
    }

    /** A write has only just unsettled its SKU, so the fence would hide stock that nobody is owed. */
    private void show() {
        show(availability.freeOf(sku));
    }

    private void show(long free) {
        int account = accounts.find(campaign, sku);
        int skewPercent = skew.load(sku).percent(account);
        reply.account()
                .write(
                        Result.OK,
                        false,
                        state.campaigns().name(campaign),
                        state.skus().name(sku),
                        accounts.quota(account),
                        accounts.available(account),
                        accounts.held(account),
                        accounts.sold(account),
                        Math.min(accounts.available(account), free),
                        accounts.floor(account),
                        skewPercent);
    }
}
