package io.holdfast.engine.state;

import io.holdfast.engine.event.BooksEvents;
import io.holdfast.engine.event.CampaignEvents;
import io.holdfast.engine.event.EventHandler;
import io.holdfast.engine.event.OrderEvents;
import io.holdfast.engine.event.OverdraftEvents;
import io.holdfast.engine.event.StockEvents;
import io.holdfast.engine.event.StopLossEvents;
import io.holdfast.engine.event.StoreEvents;
import io.holdfast.engine.event.WarehouseEvents;

/** The only way that state changes, live and in recovery. It decides nothing, so it cannot refuse. */
public final class EventApplier implements EventHandler {
    private final State state;
    private final StoreApplier store;
    private final StockApplier stock;
    private final OrderApplier order;
    private final OverdraftApplier overdraft;
    private final CampaignApplier campaign;
    private final StopLossApplier stopLoss;
    private final WarehouseApplier warehouse;
    private final BooksApplier books;

    public EventApplier(State state) {
        this.state = state;
        OrderBook book = new OrderBook(state);
        store = new StoreApplier(state, book);
        stock = new StockApplier(state);
        order = new OrderApplier(state, book);
        overdraft = new OverdraftApplier(state);
        campaign = new CampaignApplier(state);
        stopLoss = new StopLossApplier(state);
        warehouse = new WarehouseApplier(state);
        books = new BooksApplier(state);
    }

    /** Sets the time of the events to come. */
    public void time(long timeMs) {
        state.nowMs(timeMs);
    }

    @Override
    public StoreEvents store() {
        return store;
    }

    @Override
    public StockEvents stock() {
        return stock;
    }

    @Override
    public OrderEvents order() {
        return order;
    }

    @Override
    public OverdraftEvents overdraft() {
        return overdraft;
    }

    @Override
    public CampaignEvents campaign() {
        return campaign;
    }

    @Override
    public WarehouseEvents warehouse() {
        return warehouse;
    }

    @Override
    public StopLossEvents stopLoss() {
        return stopLoss;
    }

    @Override
    public BooksEvents books() {
        return books;
    }
}
