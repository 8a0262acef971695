package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.campaigns.Skew;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Campaigns;
import io.holdfast.engine.state.Limits;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.AccountPageWriter;
import io.holdfast.protocol.wire.CampaignPageWriter;
import io.holdfast.protocol.wire.LimitPageWriter;
import io.holdfast.protocol.wire.ListAccountsView;
import io.holdfast.protocol.wire.ListCampaignsView;
import io.holdfast.protocol.wire.ListLimitsView;
import io.holdfast.protocol.wire.ListSuggestionsView;
import io.holdfast.protocol.wire.SuggestionPageWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Lists of campaigns, accounts, limits and suggested transfers. */
public final class CampaignReads extends Rule {
    private static final int MAX_SUGGESTIONS = 1000;

    /** Working out an account's skew costs about as much as looking at this many rows. */
    private static final int SKEW_ROWS = 8;

    private final Campaigns campaigns;
    private final Accounts accounts;
    private final Availability availability;
    private final Skew skew;
    private final Scan scan = new Scan();
    private final Tally skewPercents = new Tally();
    private int loadedSku;

    public CampaignReads(Decision decision) {
        super(decision);
        campaigns = state.campaigns();
        accounts = state.accounts();
        availability = new Availability(state);
        skew = new Skew(decision);
    }

    public void listCampaigns(ListCampaignsView command) {
        CampaignPageWriter page = reply.campaignPage();
        page.begin(
                Result.OK,
                false,
                scan.table(campaigns, command.cursorOr(0), command.limit(), campaign -> true)
                        .cursor());
        scan.forEach(campaign -> page.add(
                campaigns.name(campaign),
                campaigns.statedStart(campaign),
                campaigns.statedEnd(campaign),
                campaigns.isOpen(campaign, decision.nowMs()),
                campaigns.autoTransfer(campaign)));
        page.end();
    }

    public void listAccounts(ListAccountsView command) {
        int sku = NONE;
        int campaign = NONE;
        if ((!command.sku().isEmpty() && (sku = lookups.sku(command.sku())) == NONE)
                || (!command.campaign().isEmpty() && (campaign = lookups.campaign(command.campaign())) == NONE)) {
            return;
        }
        scanAccounts(command, sku, campaign);
        AccountPageWriter page = reply.accountPage();
        page.begin(Result.OK, false, scan.cursor());
        scan.forEach(account -> page.add(
                campaigns.name(accounts.campaign(account)),
                state.skus().name(accounts.sku(account)),
                accounts.quota(account),
                accounts.available(account),
                accounts.held(account),
                accounts.sold(account),
                Math.min(accounts.available(account), availability.unowedForCampaigns(accounts.sku(account))),
                accounts.floor(account),
                (int) skewPercents.get(account)));
        page.end();
    }

    public void listLimits(ListLimitsView command) {
        Limits limits = state.limits();
        LimitPageWriter page = reply.limitPage();
        page.begin(
                Result.OK,
                false,
                scan.table(limits, command.cursorOr(0), command.limit(), limits::active)
                        .cursor());
        scan.forEach(limit -> page.add(
                limits.name(limit),
                state.skus().name(limits.sku(limit)),
                state.categories().name(limits.category(limit)),
                campaigns.name(limits.campaign(limit)),
                limits.units(limit),
                limits.perBuyer(limit),
                limits.periodSeconds(limit) == 0 ? Absent.INT : limits.periodSeconds(limit),
                limits.countedAt(limit, decision.nowMs())));
        page.end();
    }

    /** A page's limit counts SKUs, since one SKU's suggestions belong together. */
    public void listSuggestions(ListSuggestionsView command) {
        List<Suggested> found = new ArrayList<>();
        if (command.sku().isEmpty()) {
            scan.table(
                    accounts,
                    command.cursorOr(0),
                    command.limit(),
                    account -> state.skus().firstAccount(accounts.sku(account)) == account
                            && suggest(accounts.sku(account), found));
        } else {
            int sku = lookups.sku(command.sku());
            if (sku == NONE) {
                return;
            }
            scan.walk(sku, only -> NONE, 1, only -> suggest(only, found));
        }
        SuggestionPageWriter page = reply.suggestionPage();
        page.begin(Result.OK, false, scan.cursor());
        for (Suggested each : found) {
            Skew.Suggestion transfer = each.transfer();
            page.add(
                    state.skus().name(accounts.sku(transfer.to())),
                    Text.of(campaigns.name(accounts.campaign(transfer.from())).toString()),
                    campaigns.name(accounts.campaign(transfer.to())),
                    transfer.units(),
                    each.skewPercent());
        }
        page.end();
    }

    private record Suggested(Skew.Suggestion transfer, int skewPercent) {}

    private boolean suggest(int sku, List<Suggested> found) {
        List<Skew.Suggestion> transfers = skew.load(sku).suggestions(false);
        scan.charge(SKEW_ROWS * skew.size());
        transfers.stream()
                .limit(MAX_SUGGESTIONS)
                .forEach(transfer -> found.add(new Suggested(transfer, skew.percent(transfer.to()))));
        return !transfers.isEmpty();
    }

    private void scanAccounts(ListAccountsView command, int sku, int campaign) {
        skewPercents.clear();
        loadedSku = NONE;
        IntPredicate wanted = account -> (sku == NONE || accounts.sku(account) == sku)
                && (campaign == NONE || accounts.campaign(account) == campaign)
                && noteSkew(account);
        if (sku == NONE && campaign == NONE) {
            scan.table(accounts, command.cursorOr(0), command.limit(), wanted);
        } else {
            int first = command.cursorOr(0) > 0
                    ? command.cursor()
                    : sku != NONE ? state.skus().firstAccount(sku) : campaigns.firstAccount(campaign);
            scan.walk(
                    first > accounts.size() ? NONE : first,
                    sku != NONE ? accounts::nextOfSku : accounts::nextOfCampaign,
                    command.limit(),
                    wanted);
        }
    }

    private boolean noteSkew(int account) {
        if (loadedSku != accounts.sku(account)) {
            loadedSku = accounts.sku(account);
            scan.charge(SKEW_ROWS * skew.load(loadedSku).size());
        }
        skewPercents.set(account, skew.percent(account));
        return true;
    }
}
