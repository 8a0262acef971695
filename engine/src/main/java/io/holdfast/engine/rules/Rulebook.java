package io.holdfast.engine.rules;

import io.holdfast.engine.rules.access.TokenRule;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.orders.AmendRule;
import io.holdfast.engine.rules.orders.CancelRule;
import io.holdfast.engine.rules.orders.ConfirmRule;
import io.holdfast.engine.rules.orders.ExtendRule;
import io.holdfast.engine.rules.orders.RefusedDemand;
import io.holdfast.engine.rules.orders.ReserveRule;
import io.holdfast.engine.rules.orders.ShipRule;
import io.holdfast.engine.rules.reads.OrderReads;
import io.holdfast.engine.rules.reads.StatusRead;
import io.holdfast.engine.rules.reads.StockReads;
import io.holdfast.engine.rules.stock.HaltRule;
import io.holdfast.engine.rules.stock.ReceiveRule;
import io.holdfast.protocol.wire.AmendView;
import io.holdfast.protocol.wire.CancelView;
import io.holdfast.protocol.wire.CommandHandler;
import io.holdfast.protocol.wire.ConfirmView;
import io.holdfast.protocol.wire.ExtendView;
import io.holdfast.protocol.wire.GetOrderView;
import io.holdfast.protocol.wire.GetSettingsView;
import io.holdfast.protocol.wire.GetStatusView;
import io.holdfast.protocol.wire.GetStockView;
import io.holdfast.protocol.wire.GetStocksView;
import io.holdfast.protocol.wire.GrantTokenView;
import io.holdfast.protocol.wire.HaltView;
import io.holdfast.protocol.wire.ListOrdersView;
import io.holdfast.protocol.wire.ListStockView;
import io.holdfast.protocol.wire.ListTokensView;
import io.holdfast.protocol.wire.ReceiveView;
import io.holdfast.protocol.wire.ReserveView;
import io.holdfast.protocol.wire.ResumeView;
import io.holdfast.protocol.wire.RevokeTokenView;
import io.holdfast.protocol.wire.SetSettingsView;
import io.holdfast.protocol.wire.ShipView;
import io.holdfast.protocol.wire.SnapshotView;

/** Which rule decides which command. */
final class Rulebook implements CommandHandler {
    private final ReceiveRule receive;
    private final HaltRule halt;
    private final ReserveRule reserve;
    private final ConfirmRule confirm;
    private final CancelRule cancel;
    private final AmendRule amend;
    private final ExtendRule extend;
    private final ShipRule ship;
    private final SettingsRule settings;
    private final StockReads stockReads;
    private final OrderReads orderReads;
    private final StatusRead status;
    private final TokenRule tokens;

    Rulebook(Decision decision, RefusedDemand refused, SettingsRule settings, StatusRead status) {
        this.settings = settings;
        this.status = status;
        receive = new ReceiveRule(decision);
        halt = new HaltRule(decision);
        tokens = new TokenRule(decision);
        reserve = new ReserveRule(decision, refused);
        confirm = new ConfirmRule(decision);
        cancel = new CancelRule(decision);
        amend = new AmendRule(decision, refused);
        extend = new ExtendRule(decision);
        ship = new ShipRule(decision);
        stockReads = new StockReads(decision);
        orderReads = new OrderReads(decision);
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
}
