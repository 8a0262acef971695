package io.holdfast.engine.state;

import io.holdfast.engine.event.ActorChangedView;
import io.holdfast.engine.event.KeyUsedView;
import io.holdfast.engine.event.KeysForgottenView;
import io.holdfast.engine.event.MemoryGrantedView;
import io.holdfast.engine.event.OrdersForgottenView;
import io.holdfast.engine.event.SettingChangedView;
import io.holdfast.engine.event.StoreCreatedView;
import io.holdfast.engine.event.StoreEvents;
import io.holdfast.engine.event.TokenGrantedView;
import io.holdfast.engine.event.TokenRevokedView;
import io.holdfast.engine.event.WebhookChangedView;

/** Events about the store itself: settings, keys, tokens and forgetting. */
final class StoreApplier implements StoreEvents {
    private final State state;
    private final Root root;
    private final Orders orders;
    private final OrderBook book;

    StoreApplier(State state, OrderBook book) {
        this.state = state;
        this.book = book;
        root = state.root();
        orders = state.orders();
    }

    @Override
    public void storeCreated(StoreCreatedView event) {
        root.seed(Root.ROW, event.seed());
        state.useSeed();
    }

    @Override
    public void memoryGranted(MemoryGrantedView event) {
        root.memoryBytes(Root.ROW, event.memoryBytes());
    }

    @Override
    public void settingChanged(SettingChangedView event) {
        state.settings().set(event.setting(), event.value());
        if (event.setting() == Setting.STANDING_UNITS.number()) {
            state.unsettled().touchAllWithClaims();
        }
        state.unsettled().blocked().wakeForRoom(Blocked.POOL, 0);
    }

    @Override
    public void actorChanged(ActorChangedView event) {
        // For readers of the ledger alone.
    }

    @Override
    public void keyUsed(KeyUsedView event) {
        Keys keys = state.keys();
        int key = keys.add(event.key(), event.fingerprint(), event.reply(), state.nowMs());
        if (event.order().isEmpty()) {
            keys.addLoose(key);
        } else {
            int order = Declared.row(orders, event.order());
            keys.follow(key, orders.lastKey(order));
            orders.lastKey(order, key);
        }
    }

    @Override
    public void keysForgotten(KeysForgottenView event) {
        for (int i = 0; i < event.count(); i++) {
            state.keys().forgetFirstLoose();
        }
    }

    @Override
    public void ordersForgotten(OrdersForgottenView event) {
        root.hasForgottenOrders(Root.ROW, true);
        for (int i = 0; i < event.count(); i++) {
            book.forget(orders.firstFinished());
        }
    }

    @Override
    public void tokenGranted(TokenGrantedView event) {
        state.tokens().grant(event.sha256(), event.name(), event.role(), state.nowMs());
    }

    @Override
    public void tokenRevoked(TokenRevokedView event) {
        state.tokens().revoke(event.name());
    }

    @Override
    public void webhookChanged(WebhookChangedView event) {
        // For readers of the ledger alone.
    }
}
