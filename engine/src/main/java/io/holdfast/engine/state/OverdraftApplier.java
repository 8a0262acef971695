package io.holdfast.engine.state;

import io.holdfast.engine.event.AlertAcknowledgedView;
import io.holdfast.engine.event.AlertRaisedView;
import io.holdfast.engine.event.CategoryDeclaredView;
import io.holdfast.engine.event.OverdraftEvents;
import io.holdfast.engine.event.PolicyChangedView;
import io.holdfast.engine.event.SignalsChangedView;
import io.holdfast.engine.event.SupplyOverdueView;
import io.holdfast.engine.event.SupplyPromisedView;
import io.holdfast.engine.event.SupplyReducedView;
import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Mode;

/** Events about policies, alerts and promised supply. */
final class OverdraftApplier implements OverdraftEvents {
    private final State state;
    private final Skus skus;
    private final Supplies supplies;
    private final Suppliers suppliers;

    OverdraftApplier(State state) {
        this.state = state;
        skus = state.skus();
        supplies = state.supplies();
        suppliers = state.suppliers();
    }

    @Override
    public void categoryDeclared(CategoryDeclaredView event) {
        Declared.checkNumber(state.categories().newRow(event.name()), event.category());
    }

    @Override
    public void policyChanged(PolicyChangedView event) {
        skus.mode(event.sku(), Mode.of(event.mode()));
        skus.limit(event.sku(), event.limit());
        skus.waitlist(event.sku(), event.waitlist());
        skus.category(event.sku(), event.category());
        skus.substitute(event.sku(), event.substitute());
        state.unsettled().touchIfWatched(event.sku());
    }

    @Override
    public void signalsChanged(SignalsChangedView event) {
        skus.zone(event.sku(), event.zone());
        skus.escalateAt(event.sku(), event.escalateAt());
        skus.quotaShort(event.sku(), event.quotaShort());
    }

    @Override
    public void alertRaised(AlertRaisedView event) {
        state.alerts().add(event, state.nowMs());
        if (event.kind() == AlertKind.LOW_STOCK.code()) {
            skus.restockLevel(event.sku(), 0);
        }
    }

    @Override
    public void alertAcknowledged(AlertAcknowledgedView event) {
        state.alerts().acknowledge(state.alerts().find(event.alert()));
    }

    @Override
    public void supplyPromised(SupplyPromisedView event) {
        int supplier = suppliers.find(event.supplier());
        supplies.add(
                event.supply(),
                state.stocks().findOrAdd(event.sku(), event.location()),
                supplier == Table.NONE ? suppliers.newRow(event.supplier()) : supplier,
                event.quantity(),
                event.dueAt());
        noteSupply(event.sku());
    }

    @Override
    public void supplyOverdue(SupplyOverdueView event) {
        int supply = Declared.row(supplies, event.supply());
        supplies.overdue(supply, true);
        suppliers.record(supplies.supplier(supply), false);
        noteSupply(event.sku());
    }

    @Override
    public void supplyReduced(SupplyReducedView event) {
        int supply = Declared.row(supplies, event.supply());
        if (event.quantity() == supplies.quantity(supply) && !supplies.overdue(supply)) {
            suppliers.record(supplies.supplier(supply), event.received());
        }
        supplies.change(supply, -event.quantity());
        noteSupply(event.sku());
    }

    /** What a SKU tolerates after a loss depends on its supply, and so does whether its watermark stands. */
    private void noteSupply(int sku) {
        if (skus.loss(sku) != Table.NONE) {
            state.unsettled().touch(sku);
        } else if (skus.watermark(sku) > 0) {
            state.unsettled().review(sku);
        }
    }
}
