package io.holdfast.engine.state;

import io.holdfast.engine.event.DemandRefusedView;
import io.holdfast.engine.event.HaltChangedView;
import io.holdfast.engine.event.LocationDeclaredView;
import io.holdfast.engine.event.SkuDeclaredView;
import io.holdfast.engine.event.StockEvents;
import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.message.Mode;

/** Events about what the store has: locations and SKUs, their halts, and demand that they could not meet. */
final class StockApplier implements StockEvents {
    private final State state;
    private final Skus skus;
    private final Stocks stocks;

    StockApplier(State state) {
        this.state = state;
        skus = state.skus();
        stocks = state.stocks();
    }

    @Override
    public void locationDeclared(LocationDeclaredView event) {
        Declared.checkNumber(state.locations().declare(event.name(), state.nowMs()), event.location());
        state.routes().changed();
    }

    @Override
    public void skuDeclared(SkuDeclaredView event) {
        Declared.checkNumber(skus.declare(event.name()), event.sku());
        skus.mode(event.sku(), Mode.HARD);
        stocks.findOrAdd(event.sku(), Locations.MAIN);
    }

    @Override
    public void demandRefused(DemandRefusedView event) {
        if (event.campaign() != Table.NONE) {
            int account = state.accounts().find(event.campaign(), event.sku());
            state.accounts().noteDemand(account, event.units(), state.nowMs());
            state.transferCounts().noteShortage(account);
        }
    }

    @Override
    public void haltChanged(HaltChangedView event) {
        if (event.sku() == Table.NONE) {
            state.root().sellingHalted(Root.ROW, event.selling());
            state.root().shippingHalted(Root.ROW, event.shipping());
            state.unsettled().touchAllWithClaims();
        } else {
            skus.sellingHalted(event.sku(), event.selling());
            skus.shippingHalted(event.sku(), event.shipping());
            state.watchlists().haltChanged(event.sku());
            state.unsettled().touchIfWatched(event.sku());
        }
    }
}
