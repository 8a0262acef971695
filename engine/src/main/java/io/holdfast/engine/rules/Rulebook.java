package io.holdfast.engine.rules;

import io.holdfast.engine.rules.access.TokenRule;
import io.holdfast.engine.rules.campaigns.CampaignRule;
import io.holdfast.engine.rules.campaigns.LimitRule;
import io.holdfast.engine.rules.campaigns.QuotaRule;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.orders.AmendRule;
import io.holdfast.engine.rules.orders.ApproveRule;
import io.holdfast.engine.rules.orders.CancelRule;
import io.holdfast.engine.rules.orders.ConfirmRule;
import io.holdfast.engine.rules.orders.ExtendRule;
import io.holdfast.engine.rules.orders.ReserveRule;
import io.holdfast.engine.rules.orders.ShipRule;
import io.holdfast.engine.rules.overdraft.PolicyRule;
import io.holdfast.engine.rules.overdraft.Signals;
import io.holdfast.engine.rules.overdraft.SupplyRule;
import io.holdfast.engine.rules.reads.CampaignReads;
import io.holdfast.engine.rules.reads.OrderReads;
import io.holdfast.engine.rules.reads.OverdraftReads;
import io.holdfast.engine.rules.reads.StatusRead;
import io.holdfast.engine.rules.reads.StockReads;
import io.holdfast.engine.rules.stock.HaltRule;
import io.holdfast.engine.rules.stock.ReceiveRule;
import io.holdfast.protocol.wire.AcceptSuggestionView;
import io.holdfast.protocol.wire.AcknowledgeAlertView;
import io.holdfast.protocol.wire.AllocateView;
import io.holdfast.protocol.wire.AmendView;
import io.holdfast.protocol.wire.ApproveView;
import io.holdfast.protocol.wire.CancelView;
import io.holdfast.protocol.wire.CommandHandler;
import io.holdfast.protocol.wire.ConfirmView;
import io.holdfast.protocol.wire.DeallocateView;
import io.holdfast.protocol.wire.ExpectSupplyView;
import io.holdfast.protocol.wire.ExtendView;
import io.holdfast.protocol.wire.FailSupplyView;
import io.holdfast.protocol.wire.GetCampaignView;
import io.holdfast.protocol.wire.GetOrderView;
import io.holdfast.protocol.wire.GetPolicyView;
import io.holdfast.protocol.wire.GetSettingsView;
import io.holdfast.protocol.wire.GetStatusView;
import io.holdfast.protocol.wire.GetStockView;
import io.holdfast.protocol.wire.GetStocksView;
import io.holdfast.protocol.wire.GrantTokenView;
import io.holdfast.protocol.wire.HaltView;
import io.holdfast.protocol.wire.ListAccountsView;
import io.holdfast.protocol.wire.ListAlertsView;
import io.holdfast.protocol.wire.ListCampaignsView;
import io.holdfast.protocol.wire.ListLimitsView;
import io.holdfast.protocol.wire.ListOrdersView;
import io.holdfast.protocol.wire.ListPendingView;
import io.holdfast.protocol.wire.ListStockView;
import io.holdfast.protocol.wire.ListSuggestionsView;
import io.holdfast.protocol.wire.ListSuppliesView;
import io.holdfast.protocol.wire.ListTokensView;
import io.holdfast.protocol.wire.ReceiveView;
import io.holdfast.protocol.wire.RemoveLimitView;
import io.holdfast.protocol.wire.ReportTrafficView;
import io.holdfast.protocol.wire.ReserveView;
import io.holdfast.protocol.wire.ResumeView;
import io.holdfast.protocol.wire.RevokeTokenView;
import io.holdfast.protocol.wire.SetCampaignView;
import io.holdfast.protocol.wire.SetFloorView;
import io.holdfast.protocol.wire.SetLimitView;
import io.holdfast.protocol.wire.SetPolicyView;
import io.holdfast.protocol.wire.SetSettingsView;
import io.holdfast.protocol.wire.ShipView;
import io.holdfast.protocol.wire.SnapshotView;
import io.holdfast.protocol.wire.TransferQuotaView;

/** Which rule decides which command. */
final class Rulebook implements CommandHandler {
    private final SettingsRule settings;
    private final StatusRead status;
    private final TokenRule tokens;
    private final ReceiveRule receive;
    private final HaltRule halt;
    private final ReserveRule reserve;
    private final ConfirmRule confirm;
    private final CancelRule cancel;
    private final AmendRule amend;
    private final ExtendRule extend;
    private final ShipRule ship;
    private final ApproveRule approve;
    private final PolicyRule policy;
    private final SupplyRule supply;
    private final Signals signals;
    private final CampaignRule campaign;
    private final QuotaRule quota;
    private final LimitRule limit;
    private final StockReads stockReads;
    private final OrderReads orderReads;
    private final OverdraftReads overdraftReads;
    private final CampaignReads campaignReads;

    Rulebook(Decision decision, Demand demand, SettingsRule settings, StatusRead status) {
        this.settings = settings;
        this.status = status;
        tokens = new TokenRule(decision);
        receive = new ReceiveRule(decision);
        halt = new HaltRule(decision);
        reserve = new ReserveRule(decision, demand);
        confirm = new ConfirmRule(decision, demand);
        cancel = new CancelRule(decision);
        amend = new AmendRule(decision, demand);
        extend = new ExtendRule(decision);
        ship = new ShipRule(decision);
        approve = new ApproveRule(decision);
        policy = new PolicyRule(decision);
        supply = new SupplyRule(decision);
        signals = new Signals(decision);
        campaign = new CampaignRule(decision);
        quota = new QuotaRule(decision);
        limit = new LimitRule(decision);
        stockReads = new StockReads(decision);
        orderReads = new OrderReads(decision);
        overdraftReads = new OverdraftReads(decision);
        campaignReads = new CampaignReads(decision);
    }

    @Override
    public void receive(ReceiveView command) {
        receive.decide(command);
    }

    @Override
    public void reserve(ReserveView command) {
        reserve.decide(command);
    }

    @Override
    public void confirm(ConfirmView command) {
        confirm.decide(command);
    }

    @Override
    public void cancel(CancelView command) {
        cancel.decide(command);
    }

    @Override
    public void amend(AmendView command) {
        amend.decide(command);
    }

    @Override
    public void extend(ExtendView command) {
        extend.decide(command);
    }

    @Override
    public void ship(ShipView command) {
        ship.decide(command);
    }

    @Override
    public void setPolicy(SetPolicyView command) {
        policy.set(command);
    }

    @Override
    public void approve(ApproveView command) {
        approve.decide(command);
    }

    @Override
    public void expectSupply(ExpectSupplyView command) {
        supply.expect(command);
    }

    @Override
    public void failSupply(FailSupplyView command) {
        supply.fail(command);
    }

    @Override
    public void acknowledgeAlert(AcknowledgeAlertView command) {
        signals.acknowledge(command);
    }

    @Override
    public void setCampaign(SetCampaignView command) {
        campaign.set(command);
    }

    @Override
    public void allocate(AllocateView command) {
        quota.allocate(command);
    }

    @Override
    public void deallocate(DeallocateView command) {
        quota.deallocate(command);
    }

    @Override
    public void transferQuota(TransferQuotaView command) {
        quota.transfer(command);
    }

    @Override
    public void acceptSuggestion(AcceptSuggestionView command) {
        quota.accept(command);
    }

    @Override
    public void setFloor(SetFloorView command) {
        quota.setFloor(command);
    }

    @Override
    public void setLimit(SetLimitView command) {
        limit.set(command);
    }

    @Override
    public void removeLimit(RemoveLimitView command) {
        limit.remove(command);
    }

    @Override
    public void reportTraffic(ReportTrafficView command) {
        campaign.reportTraffic(command);
    }

    @Override
    public void halt(HaltView command) {
        halt.halt(command);
    }

    @Override
    public void resume(ResumeView command) {
        halt.resume(command);
    }

    @Override
    public void setSettings(SetSettingsView command) {
        settings.set(command);
    }

    @Override
    public void snapshot(SnapshotView command) {
        status.snapshot();
    }

    @Override
    public void grantToken(GrantTokenView command) {
        tokens.grant(command);
    }

    @Override
    public void revokeToken(RevokeTokenView command) {
        tokens.revoke(command);
    }

    @Override
    public void listTokens(ListTokensView command) {
        tokens.list();
    }

    @Override
    public void getStock(GetStockView command) {
        stockReads.get(command);
    }

    @Override
    public void getStocks(GetStocksView command) {
        stockReads.getMany(command);
    }

    @Override
    public void listStock(ListStockView command) {
        stockReads.list(command);
    }

    @Override
    public void getOrder(GetOrderView command) {
        orderReads.get(command);
    }

    @Override
    public void listOrders(ListOrdersView command) {
        orderReads.list(command);
    }

    @Override
    public void getSettings(GetSettingsView command) {
        settings.show();
    }

    @Override
    public void getStatus(GetStatusView command) {
        status.get();
    }

    @Override
    public void getPolicy(GetPolicyView command) {
        policy.get(command);
    }

    @Override
    public void listPending(ListPendingView command) {
        orderReads.listPending(command);
    }

    @Override
    public void listSupplies(ListSuppliesView command) {
        overdraftReads.listSupplies(command);
    }

    @Override
    public void listAlerts(ListAlertsView command) {
        overdraftReads.listAlerts(command);
    }

    @Override
    public void getCampaign(GetCampaignView command) {
        quota.get(command);
    }

    @Override
    public void listCampaigns(ListCampaignsView command) {
        campaignReads.listCampaigns(command);
    }

    @Override
    public void listAccounts(ListAccountsView command) {
        campaignReads.listAccounts(command);
    }

    @Override
    public void listLimits(ListLimitsView command) {
        campaignReads.listLimits(command);
    }

    @Override
    public void listSuggestions(ListSuggestionsView command) {
        campaignReads.listSuggestions(command);
    }
}
