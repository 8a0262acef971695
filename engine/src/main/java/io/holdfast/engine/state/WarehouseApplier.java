package io.holdfast.engine.state;

import io.holdfast.engine.event.LocationChangedView;
import io.holdfast.engine.event.MovementsForgottenView;
import io.holdfast.engine.event.RefundDueView;
import io.holdfast.engine.event.RegionDeclaredView;
import io.holdfast.engine.event.RestockedView;
import io.holdfast.engine.event.ReturnInspectedView;
import io.holdfast.engine.event.RouteChangedView;
import io.holdfast.engine.event.SourceHeardView;
import io.holdfast.engine.event.StalenessNotedView;
import io.holdfast.engine.event.StockAdjustedView;
import io.holdfast.engine.event.StockArrivedView;
import io.holdfast.engine.event.StockCountedView;
import io.holdfast.engine.event.StockDispatchedView;
import io.holdfast.engine.event.StockReceivedView;
import io.holdfast.engine.event.StockReportedView;
import io.holdfast.engine.event.StockWrittenOffView;
import io.holdfast.engine.event.TransfersForgottenView;
import io.holdfast.engine.event.UnitsReturnedView;
import io.holdfast.engine.event.VarianceDismissedView;
import io.holdfast.engine.event.VarianceOpenedView;
import io.holdfast.engine.event.WarehouseEvents;
import io.holdfast.engine.event.WeightsChangedView;
import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.LocationKind;

/** Events about locations and routes, and the goods that move without an order taking them. */
final class WarehouseApplier implements WarehouseEvents {
    private final State state;
    private final Locations locations;
    private final Stocks stocks;
    private final Movements movements;

    WarehouseApplier(State state) {
        this.state = state;
        locations = state.locations();
        stocks = state.stocks();
        movements = state.movements();
    }

    @Override
    public void locationChanged(LocationChangedView event) {
        locations.change(event);
        state.unsettled().touchAllWithClaims();
    }

    @Override
    public void sourceHeard(SourceHeardView event) {
        hear(event.location(), event.asOf());
    }

    @Override
    public void stalenessNoted(StalenessNotedView event) {
        locations.stalenessNotedAt(event.location(), state.nowMs());
    }

    @Override
    public void restocked(RestockedView event) {
        state.skus().restockLevel(event.sku(), event.level());
        state.skus().restockedAt(event.sku(), state.nowMs());
    }

    @Override
    public void stockReceived(StockReceivedView event) {
        takeIn(stocks.findOrAdd(event.sku(), event.location()), event.quantity(), event.change(), event.occurredAt());
    }

    @Override
    public void stockAdjusted(StockAdjustedView event) {
        move(stocks.findOrAdd(event.sku(), event.location()), event.quantity(), event.change(), event.occurredAt());
    }

    @Override
    public void stockReported(StockReportedView event) {
        int stock = stocks.findOrAdd(event.sku(), event.location());
        long asOf = Math.min(event.statedAsOf(), state.nowMs());
        long unexcused = Math.max(-stocks.surplus(stock) - stocks.excused(stock), 0);
        if (asOf < stocks.countedAt(stock)) {
            stocks.setVariance(stock, stocks.variance(stock) - event.change(), stocks.countedAt(stock));
        } else {
            stocks.setVariance(stock, 0, 0);
        }
        replaceFigure(stock, asOf, event.change());
        stocks.statedAsOf(stock, event.statedAsOf());
        stocks.statedQuantity(stock, event.quantity());
        stocks.deficit(stock, event.deficit());
        stocks.excused(stock, event.keepsBacking() ? Math.max(-stocks.surplus(stock) - unexcused, 0) : 0);
        if (event.quantity() > 0 && stocks.stockedAt(stock) == 0) {
            stocks.stockedAt(stock, state.nowMs());
        }
        touch(stock, event.change() < 0 || stocks.surplus(stock) < 0);
    }

    @Override
    public void stockCounted(StockCountedView event) {
        int stock = stocks.findOrAdd(event.sku(), event.location());
        stocks.setVariance(stock, 0, 0);
        replaceFigure(stock, event.countedAt(), event.change());
        stocks.statedAsOf(stock, event.countedAt());
        stocks.statedQuantity(stock, Absent.INT);
        stocks.deficit(stock, 0);
        touch(stock, event.change() < 0);
    }

    @Override
    public void varianceOpened(VarianceOpenedView event) {
        int stock = stocks.findOrAdd(event.sku(), event.location());
        stocks.setVariance(stock, event.variance(), state.nowMs());
        touch(stock, true);
    }

    @Override
    public void varianceDismissed(VarianceDismissedView event) {
        int stock = stocks.find(event.sku(), event.location());
        stocks.setVariance(stock, 0, 0);
        touch(stock, false);
    }

    @Override
    public void stockDispatched(StockDispatchedView event) {
        move(stocks.findOrAdd(event.sku(), event.from()), -event.quantity(), event.change(), event.occurredAt());
        int destination = stocks.findOrAdd(event.sku(), event.to());
        stocks.inTransit(destination, stocks.inTransit(destination) + event.quantity());
        state.transfers().add(event, destination, state.nowMs());
    }

    @Override
    public void stockArrived(StockArrivedView event) {
        int stock = stocks.find(event.sku(), event.location());
        stocks.inTransit(stock, stocks.inTransit(stock) - event.quantity() - event.lost());
        state.transfers().arrive(event, state.nowMs());
        takeIn(stock, event.quantity(), event.change(), event.occurredAt());
    }

    @Override
    public void unitsReturned(UnitsReturnedView event) {
        int stock = stocks.findOrAdd(event.sku(), event.location());
        stocks.inspection(stock, stocks.inspection(stock) + event.quantity());
        countAgainst(event.order(), event.sku(), event.quantity(), 0);
    }

    @Override
    public void returnInspected(ReturnInspectedView event) {
        int stock = stocks.find(event.sku(), event.location());
        stocks.inspection(stock, stocks.inspection(stock) - event.passed() - event.failed());
        stocks.damaged(stock, stocks.damaged(stock) + event.failed());
        move(stock, event.passed(), event.change(), event.occurredAt());
    }

    @Override
    public void refundDue(RefundDueView event) {
        countAgainst(event.order(), event.sku(), 0, event.quantity());
    }

    @Override
    public void stockWrittenOff(StockWrittenOffView event) {
        int stock = stocks.find(event.sku(), event.location());
        stocks.damaged(stock, stocks.damaged(stock) - event.quantity());
    }

    @Override
    public void regionDeclared(RegionDeclaredView event) {
        Declared.checkNumber(state.regions().newRow(event.name()), event.region());
    }

    @Override
    public void routeChanged(RouteChangedView event) {
        state.routes().set(event);
        state.unsettled().touchAllWithClaims();
    }

    @Override
    public void weightsChanged(WeightsChangedView event) {
        Categories categories = state.categories();
        categories.weighted(event.category(), true);
        categories.distanceWeight(event.category(), event.distance());
        categories.coverWeight(event.category(), event.cover());
        categories.watermarkWeight(event.category(), event.watermark());
    }

    @Override
    public void movementsForgotten(MovementsForgottenView event) {
        for (int i = 0; i < event.count(); i++) {
            movements.forgetOldest();
        }
    }

    @Override
    public void transfersForgotten(TransfersForgottenView event) {
        for (int i = 0; i < event.count(); i++) {
            state.transfers().forgetFirstEnded();
        }
    }

    /** Only the ledger counts for an order that has left memory. */
    private void countAgainst(Text id, int sku, int returned, int refunded) {
        int order = id.isEmpty() ? Table.NONE : state.orders().find(id);
        if (order != Table.NONE && !state.orders().isBlank(order)) {
            state.returns().add(order, sku, returned, refunded);
        }
    }

    private void takeIn(int stock, int units, int change, long occurredAt) {
        movements.book(stock, units, change, occurredAt);
        if (units > 0) {
            stocks.fixBuffer(stock);
        }
        touch(stock, locations.hasBuffer(stocks.location(stock)));
    }

    private void move(int stock, int units, int change, long occurredAt) {
        movements.book(stock, units, change, occurredAt);
        touch(stock, change < 0);
    }

    private void replaceFigure(int stock, long asOf, long change) {
        stocks.changeOnHand(stock, change, state.nowMs());
        state.watchlists().unsoldFell(state.skus().gauge(stocks.sku(stock)));
        long oldBuffer = stocks.buffer(stock);
        stocks.fixBuffer(stock);
        stocks.asOf(stock, asOf);
        hear(stocks.location(stock), asOf);
        if (stocks.buffer(stock) > oldBuffer) {
            state.unsettled().review(stocks.sku(stock));
        }
    }

    private void hear(int location, long asOf) {
        if (locations.kind(location) == LocationKind.CALLBACK
                && locations.staleFrom(location, locations.asOf(location)) <= state.nowMs()) {
            state.unsettled().touchAllWithClaims();
        }
        locations.heardAt(location, Math.max(locations.heardAt(location), asOf));
    }

    /** Less free stock may take backing or call for an alert. More matters only to those who wait. */
    private void touch(int stock, boolean mayHaveFallen) {
        if (mayHaveFallen) {
            state.unsettled().touch(stocks.sku(stock));
        }
        state.unsettled().touchIfWatched(stocks.sku(stock));
    }
}
