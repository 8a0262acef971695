package io.holdfast.engine.rules.books;

import io.holdfast.engine.rules.checks.CheckDesk;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.CheckResults;
import io.holdfast.engine.state.Gauges;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.TransferCounts;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ListIndicatorsView;

/** The indicators of SKUs and of accounts. */
public final class IndicatorReads extends Rule {
    private final Skus skus;
    private final Accounts accounts;
    private final Gauges gauges;
    private final CheckResults results;
    private final Sales sales;
    private final Scan scan = new Scan();

    public IndicatorReads(Decision decision) {
        super(decision);
        skus = state.skus();
        accounts = state.accounts();
        gauges = state.gauges();
        results = state.checkResults();
        sales = new Sales(state);
    }

    public void list(ListIndicatorsView command) {
        int sku = command.sku().isEmpty() ? NONE : lookups.sku(command.sku());
        if (sku == NONE && !command.sku().isEmpty()) {
            return;
        }
        int campaign = command.campaign().isEmpty() ? NONE : lookups.campaign(command.campaign());
        if (campaign == NONE && !command.campaign().isEmpty()) {
            return;
        }
        // Transfers that were refused just before are not events yet.
        decision.refused().flush();
        find(command, sku, campaign);
        reply.indicatorPage()
                .begin(Result.OK, false, scan.cursor(), Shares.of(results.skus(current(Check.FULL)), skus.size()));
        if (campaign == NONE || sku != NONE) {
            scan.forEach(each -> add(each, campaign));
        } else {
            scan.forEach(account -> add(accounts.sku(account), campaign));
        }
        reply.indicatorPage().end();
    }

    /** SKUs; or with a campaign alone, its accounts. */
    private void find(ListIndicatorsView command, int sku, int campaign) {
        if (sku != NONE) {
            scan.walk(sku, only -> NONE, 1, only -> true);
        } else if (campaign == NONE) {
            scan.table(skus, command.cursorOr(0), command.limit(), each -> {
                scan.charge(skus.shelves(each));
                return true;
            });
        } else {
            int first = command.cursorOr(0) > 0
                    ? command.cursor()
                    : state.campaigns().firstAccount(campaign);
            scan.walk(
                    first > accounts.size() ? NONE : first,
                    accounts::nextOfCampaign,
                    command.limit(),
                    account -> accounts.campaign(account) == campaign);
        }
    }

    private void add(int sku, int campaign) {
        int account = campaign == NONE ? NONE : accounts.find(campaign, sku);
        // A campaign that never had the SKU has sold none, though transfers to it may have been refused.
        boolean sells = campaign == NONE || account != NONE;
        int gauge = sells ? gauges.of(sku, account) : NONE;
        TransferCounts transfers = state.transferCounts();
        int row = transfers.find(sku, campaign);
        reply.indicatorPage()
                .add(
                        skus.name(sku),
                        state.campaigns().name(campaign),
                        sells ? sales.idleLock(sku, account) : Absent.INT,
                        gauges.recentIdleUnits(gauge),
                        Shares.of(
                                gauges.oversoldOrders(gauge),
                                Math.max(gauges.paidOrders(gauge), gauges.oversoldOrders(gauge))),
                        gauges.paidOrders(gauge),
                        gauges.oversoldOrders(gauge),
                        gauges.releasedOrders(gauge),
                        transfers.responses(row) == 0
                                ? Absent.LONG
                                : transfers.responseMs(row) / transfers.responses(row),
                        Shares.of(transfers.made(row), transfers.made(row) + transfers.refused(row)),
                        transfers.made(row),
                        transfers.campaignClosed(row),
                        transfers.quotaExhausted(row),
                        transfers.belowFloor(row),
                        transfers.notSuggested(row),
                        coverage(sku, account),
                        skus.unbalanced(sku),
                        campaign == NONE && skus.mode(sku) == Mode.SOFT
                                ? Shares.of(skus.watermark(sku), skus.limit(sku))
                                : Absent.INT,
                        sells ? sales.sellThrough(sku, account) : Absent.INT,
                        sells ? sales.sold(sku, account) : 0,
                        sells ? sales.secondsToSellOut(sku, account) : Absent.LONG,
                        sells ? sales.soldOutInSeconds(sku, account) : Absent.LONG,
                        sells ? gauges.unsold(sku, account) : 0,
                        sells ? sales.unitsPerHour(sku, account) : 0);
    }

    /** Rows are numbered as they are made, so a check had all up to its count; and a SKU's first account is its newest. */
    private int coverage(int sku, int account) {
        int newest = account == NONE ? skus.firstAccount(sku) : account;
        int applying = 0;
        int covering = 0;
        for (Check check : CheckDesk.SCHEDULED) {
            if (check != Check.ACCOUNTS || newest != NONE) {
                int result = current(check);
                applying++;
                covering += sku <= results.skus(result) && newest <= results.accounts(result) ? 1 : 0;
            }
        }
        return Shares.of(covering, applying);
    }

    /** A check's last result, unless it is incomplete or the next is a whole period late. Else no row. */
    private int current(Check check) {
        int result = results.find(check, NONE);
        boolean late = decision.vitals().checks().dueMs(check)
                < decision.nowMs() - state.settings().millis(CheckDesk.period(check));
        return results.problem(result) == NONE && !late ? result : NONE;
    }
}
