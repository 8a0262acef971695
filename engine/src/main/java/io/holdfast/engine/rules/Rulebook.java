package io.holdfast.engine.rules;

import io.holdfast.engine.rules.access.TokenRule;
import io.holdfast.engine.rules.books.CheckRule;
import io.holdfast.engine.rules.books.IndicatorReads;
import io.holdfast.engine.rules.books.SellOutRead;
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
import io.holdfast.engine.rules.orders.MoveRule;
import io.holdfast.engine.rules.orders.ReserveRule;
import io.holdfast.engine.rules.orders.ShipRule;
import io.holdfast.engine.rules.overdraft.PolicyRule;
import io.holdfast.engine.rules.overdraft.Signals;
import io.holdfast.engine.rules.overdraft.SupplyRule;
import io.holdfast.engine.rules.reads.CampaignReads;
import io.holdfast.engine.rules.reads.OrderReads;
import io.holdfast.engine.rules.reads.OverdraftReads;
import io.holdfast.engine.rules.reads.ReferredRule;
import io.holdfast.engine.rules.reads.StatusRead;
import io.holdfast.engine.rules.reads.StockReads;
import io.holdfast.engine.rules.reads.WarehouseReads;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.rules.stoploss.CaseRule;
import io.holdfast.engine.rules.stoploss.HaltRule;
import io.holdfast.engine.rules.stoploss.LossReads;
import io.holdfast.engine.rules.stoploss.Messages;
import io.holdfast.engine.rules.stoploss.ParcelRule;
import io.holdfast.engine.rules.warehouses.CountRule;
import io.holdfast.engine.rules.warehouses.GoodsRule;
import io.holdfast.engine.rules.warehouses.LocationRule;
import io.holdfast.engine.rules.warehouses.ReportRule;
import io.holdfast.engine.rules.warehouses.ReturnRule;
import io.holdfast.engine.rules.warehouses.RouteRule;
import io.holdfast.engine.rules.warehouses.TransferRule;
import io.holdfast.protocol.wire.AcceptSuggestionView;
import io.holdfast.protocol.wire.AcknowledgeAlertView;
import io.holdfast.protocol.wire.AdjustView;
import io.holdfast.protocol.wire.AllocateView;
import io.holdfast.protocol.wire.AmendView;
import io.holdfast.protocol.wire.ApproveView;
import io.holdfast.protocol.wire.ArriveView;
import io.holdfast.protocol.wire.CancelView;
import io.holdfast.protocol.wire.CloseCaseView;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.CommandViews;
import io.holdfast.protocol.wire.ConfirmView;
import io.holdfast.protocol.wire.CountView;
import io.holdfast.protocol.wire.DeallocateView;
import io.holdfast.protocol.wire.DispatchView;
import io.holdfast.protocol.wire.ExpectSupplyView;
import io.holdfast.protocol.wire.ExplainRouteView;
import io.holdfast.protocol.wire.ExtendView;
import io.holdfast.protocol.wire.FailSupplyView;
import io.holdfast.protocol.wire.GetCallerView;
import io.holdfast.protocol.wire.GetCampaignView;
import io.holdfast.protocol.wire.GetCheckView;
import io.holdfast.protocol.wire.GetHistoryView;
import io.holdfast.protocol.wire.GetOrderView;
import io.holdfast.protocol.wire.GetPolicyView;
import io.holdfast.protocol.wire.GetSettingsView;
import io.holdfast.protocol.wire.GetStatusView;
import io.holdfast.protocol.wire.GetStockView;
import io.holdfast.protocol.wire.GetStocksView;
import io.holdfast.protocol.wire.GetTrendView;
import io.holdfast.protocol.wire.GrantTokenView;
import io.holdfast.protocol.wire.HaltView;
import io.holdfast.protocol.wire.HeartbeatView;
import io.holdfast.protocol.wire.InspectView;
import io.holdfast.protocol.wire.ListAccountsView;
import io.holdfast.protocol.wire.ListAlertsView;
import io.holdfast.protocol.wire.ListCampaignsView;
import io.holdfast.protocol.wire.ListCasesView;
import io.holdfast.protocol.wire.ListHaltsView;
import io.holdfast.protocol.wire.ListIndicatorsView;
import io.holdfast.protocol.wire.ListLimitsView;
import io.holdfast.protocol.wire.ListLocationsView;
import io.holdfast.protocol.wire.ListLossesView;
import io.holdfast.protocol.wire.ListMessagesView;
import io.holdfast.protocol.wire.ListOrdersView;
import io.holdfast.protocol.wire.ListPendingView;
import io.holdfast.protocol.wire.ListRoutesView;
import io.holdfast.protocol.wire.ListSellOutsView;
import io.holdfast.protocol.wire.ListShelvesView;
import io.holdfast.protocol.wire.ListStockView;
import io.holdfast.protocol.wire.ListSuggestionsView;
import io.holdfast.protocol.wire.ListSuppliesView;
import io.holdfast.protocol.wire.ListTokensView;
import io.holdfast.protocol.wire.ListTransfersView;
import io.holdfast.protocol.wire.ListWebhooksView;
import io.holdfast.protocol.wire.MoveOrderView;
import io.holdfast.protocol.wire.ReadFeedView;
import io.holdfast.protocol.wire.RebuildView;
import io.holdfast.protocol.wire.ReceiveView;
import io.holdfast.protocol.wire.RemoveLimitView;
import io.holdfast.protocol.wire.RemoveWebhookView;
import io.holdfast.protocol.wire.ReportTrafficView;
import io.holdfast.protocol.wire.ReportView;
import io.holdfast.protocol.wire.ReserveView;
import io.holdfast.protocol.wire.ResolveCountView;
import io.holdfast.protocol.wire.ResumeView;
import io.holdfast.protocol.wire.ReturnView;
import io.holdfast.protocol.wire.RevokeTokenView;
import io.holdfast.protocol.wire.RunCheckView;
import io.holdfast.protocol.wire.SetCampaignView;
import io.holdfast.protocol.wire.SetFloorView;
import io.holdfast.protocol.wire.SetLimitView;
import io.holdfast.protocol.wire.SetLocationView;
import io.holdfast.protocol.wire.SetMessageView;
import io.holdfast.protocol.wire.SetPolicyView;
import io.holdfast.protocol.wire.SetRouteView;
import io.holdfast.protocol.wire.SetSettingsView;
import io.holdfast.protocol.wire.SetWebhookView;
import io.holdfast.protocol.wire.SetWeightsView;
import io.holdfast.protocol.wire.SettleParcelView;
import io.holdfast.protocol.wire.ShipView;
import io.holdfast.protocol.wire.SnapshotView;
import io.holdfast.protocol.wire.TransferQuotaView;
import io.holdfast.protocol.wire.WriteOffView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Which rule decides which command. */
final class Rulebook {
    private final List<Consumer<CommandView>> rules = new ArrayList<>();
    private int count;

    Rulebook(Decision decision, Demand demand, Shelving shelving, SettingsRule settings, StatusRead status) {
        orders(decision, demand, shelving);
        overdraft(decision);
        campaigns(decision);
        warehouses(decision, demand, shelving);
        stopLoss(decision, demand);
        ledger(decision);
        books(decision);
        operating(decision, settings, status);
        if (count != CommandViews.COUNT) {
            throw new IllegalStateException(count + " of the " + CommandViews.COUNT + " commands have a rule");
        }
    }

    void decide(CommandView command) {
        rules.get(command.templateId()).accept(command);
    }

    private void orders(Decision decision, Demand demand, Shelving shelving) {
        OrderReads reads = new OrderReads(decision);
        on(ReserveView::new, new ReserveRule(decision, demand)::decide);
        on(ConfirmView::new, new ConfirmRule(decision, demand)::decide);
        on(CancelView::new, new CancelRule(decision)::decide);
        on(AmendView::new, new AmendRule(decision, demand)::decide);
        on(ExtendView::new, new ExtendRule(decision)::decide);
        on(ShipView::new, new ShipRule(decision, shelving)::decide);
        on(MoveOrderView::new, new MoveRule(decision)::decide);
        on(ApproveView::new, new ApproveRule(decision)::decide);
        on(GetOrderView::new, reads::get);
        on(ListOrdersView::new, reads::list);
        on(ListPendingView::new, reads::listPending);
    }

    private void overdraft(Decision decision) {
        PolicyRule policy = new PolicyRule(decision);
        SupplyRule supply = new SupplyRule(decision);
        OverdraftReads reads = new OverdraftReads(decision);
        on(SetPolicyView::new, policy::set);
        on(GetPolicyView::new, policy::get);
        on(ExpectSupplyView::new, supply::expect);
        on(FailSupplyView::new, supply::fail);
        on(AcknowledgeAlertView::new, new Signals(decision)::acknowledge);
        on(ListSuppliesView::new, reads::listSupplies);
        on(ListAlertsView::new, reads::listAlerts);
    }

    private void campaigns(Decision decision) {
        CampaignRule campaign = new CampaignRule(decision);
        QuotaRule quota = new QuotaRule(decision);
        LimitRule limit = new LimitRule(decision);
        CampaignReads reads = new CampaignReads(decision);
        on(SetCampaignView::new, campaign::set);
        on(ReportTrafficView::new, campaign::reportTraffic);
        on(AllocateView::new, quota::allocate);
        on(DeallocateView::new, quota::deallocate);
        on(TransferQuotaView::new, quota::transfer);
        on(AcceptSuggestionView::new, quota::accept);
        on(SetFloorView::new, quota::setFloor);
        on(GetCampaignView::new, quota::get);
        on(SetLimitView::new, limit::set);
        on(RemoveLimitView::new, limit::remove);
        on(ListCampaignsView::new, reads::listCampaigns);
        on(ListAccountsView::new, reads::listAccounts);
        on(ListLimitsView::new, reads::listLimits);
        on(ListSuggestionsView::new, reads::listSuggestions);
    }

    private void warehouses(Decision decision, Demand demand, Shelving shelving) {
        LocationRule location = new LocationRule(decision, shelving.staleness());
        RouteRule route = new RouteRule(decision);
        GoodsRule goods = new GoodsRule(decision, shelving);
        CountRule stocktake = new CountRule(decision, shelving);
        TransferRule transfer = new TransferRule(decision, shelving);
        ReturnRule returns = new ReturnRule(decision, shelving);
        StockReads stock = new StockReads(decision);
        WarehouseReads reads = new WarehouseReads(decision, demand);
        on(SetLocationView::new, location::set);
        on(HeartbeatView::new, location::heartbeat);
        on(ListLocationsView::new, command -> location.list());
        on(SetRouteView::new, route::setRoute);
        on(SetWeightsView::new, route::setWeights);
        on(ReceiveView::new, goods::receive);
        on(AdjustView::new, goods::adjust);
        on(ReportView::new, new ReportRule(decision, shelving)::decide);
        on(CountView::new, stocktake::count);
        on(ResolveCountView::new, stocktake::resolve);
        on(DispatchView::new, transfer::dispatch);
        on(ArriveView::new, transfer::arrive);
        on(ReturnView::new, returns::takeBack);
        on(InspectView::new, returns::inspect);
        on(WriteOffView::new, returns::writeOff);
        on(GetStockView::new, stock::get);
        on(GetStocksView::new, stock::getMany);
        on(ListStockView::new, stock::list);
        on(ListShelvesView::new, reads::listShelves);
        on(ListTransfersView::new, reads::listTransfers);
        on(ListRoutesView::new, reads::listRoutes);
        on(ExplainRouteView::new, reads::explainRoute);
    }

    private void stopLoss(Decision decision, Demand demand) {
        HaltRule halt = new HaltRule(decision);
        Messages messages = new Messages(decision);
        LossReads reads = new LossReads(decision);
        on(HaltView::new, halt::halt);
        on(ResumeView::new, halt::resume);
        on(CloseCaseView::new, new CaseRule(decision)::close);
        on(SettleParcelView::new, new ParcelRule(decision, demand)::decide);
        on(SetMessageView::new, messages::set);
        on(ListMessagesView::new, command -> messages.list());
        on(ListCasesView::new, reads::listCases);
        on(ListLossesView::new, reads::listLosses);
        on(ListHaltsView::new, reads::listHalts);
    }

    private void books(Decision decision) {
        CheckRule checks = new CheckRule(decision);
        on(RunCheckView::new, checks::run);
        on(RebuildView::new, checks::rebuild);
        on(GetCheckView::new, checks::get);
        on(ListIndicatorsView::new, new IndicatorReads(decision)::list);
        on(ListSellOutsView::new, new SellOutRead(decision)::list);
    }

    private void ledger(Decision decision) {
        ReferredRule referred = new ReferredRule(decision);
        on(GetHistoryView::new, referred::refer);
        on(GetTrendView::new, referred::refer);
        on(ReadFeedView::new, referred::refer);
        on(SetWebhookView::new, referred::setWebhook);
        on(RemoveWebhookView::new, referred::removeWebhook);
        on(ListWebhooksView::new, referred::refer);
    }

    private void operating(Decision decision, SettingsRule settings, StatusRead status) {
        TokenRule tokens = new TokenRule(decision);
        on(SetSettingsView::new, settings::set);
        on(GetSettingsView::new, command -> settings.show());
        on(SnapshotView::new, command -> status.snapshot());
        on(GetStatusView::new, command -> status.get());
        on(GrantTokenView::new, tokens::grant);
        on(RevokeTokenView::new, tokens::revoke);
        on(ListTokensView::new, command -> tokens.list());
        on(GetCallerView::new, command -> tokens.showCaller());
    }

    @SuppressWarnings("unchecked") // A template has only one kind of view.
    private <C extends CommandView> void on(Supplier<C> kind, Consumer<C> rule) {
        int template = kind.get().templateId();
        rules.addAll(Collections.nCopies(Math.max(template + 1 - rules.size(), 0), command -> {}));
        rules.set(template, (Consumer<CommandView>) rule);
        count++;
    }
}
