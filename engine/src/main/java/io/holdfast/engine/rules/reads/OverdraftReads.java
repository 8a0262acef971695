package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.state.Alerts;
import io.holdfast.engine.state.Supplies;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.AlertPageWriter;
import io.holdfast.protocol.wire.ListAlertsView;
import io.holdfast.protocol.wire.ListSuppliesView;
import io.holdfast.protocol.wire.SupplyPageWriter;
import java.util.function.IntUnaryOperator;

/** Alerts and promises. */
public final class OverdraftReads extends Rule {
    private final Scan scan = new Scan();

    public OverdraftReads(Decision decision) {
        super(decision);
    }

    public void listAlerts(ListAlertsView command) {
        int sku = command.sku().isEmpty() ? NONE : lookups.sku(command.sku());
        if (sku == NONE && !command.sku().isEmpty()) {
            return;
        }
        Alerts alerts = state.alerts();
        // The scan counts alerts from the oldest that could be in memory, so that their numbers need not fit in a
        // cursor.
        long base = Math.max(alerts.newest() - Alerts.KEPT, 0) / Alerts.KEPT * Alerts.KEPT;
        int first = (int) Math.min(command.cursorOr(Integer.MAX_VALUE), alerts.newest() - base);
        IntUnaryOperator row = offset -> alerts.find(base + offset);
        scan.walk(
                row.applyAsInt(first) == NONE ? NONE : first,
                offset -> row.applyAsInt(offset - 1) == NONE ? NONE : offset - 1,
                command.limit(),
                offset -> (sku == NONE || alerts.sku(row.applyAsInt(offset)) == sku)
                        && (command.allOr(false) || !alerts.acknowledged(row.applyAsInt(offset))));
        AlertPageWriter page = reply.alertPage();
        page.begin(Result.OK, false, scan.cursor());
        scan.forEach(offset -> {
            int alert = row.applyAsInt(offset);
            AlertKind kind = AlertKind.of(alerts.kind(alert));
            page.add(
                    base + offset,
                    kind,
                    alerts.raisedAt(alert),
                    state.skus().name(alerts.sku(alert)),
                    alerts.subject(alert),
                    alerts.units(alert),
                    alerts.acknowledged(alert),
                    Text.of(kind.description()));
        });
        page.end();
    }

    public void listSupplies(ListSuppliesView command) {
        Supplies supplies = state.supplies();
        if (command.sku().isEmpty()) {
            scan.table(supplies, command.cursorOr(0), command.limit(), supplies::isUsed);
        } else {
            int sku = lookups.sku(command.sku());
            if (sku == NONE) {
                return;
            }
            scan.walk(supplies.earliest(sku), supplies::later, Integer.MAX_VALUE, supply -> true);
        }
        SupplyPageWriter page = reply.supplyPage();
        page.begin(Result.OK, false, scan.cursor());
        scan.forEach(supply -> page.add(
                supplies.name(supply),
                state.skus().name(supplies.sku(supply)),
                state.locations().name(state.stocks().location(supplies.stock(supply))),
                state.suppliers().name(supplies.supplier(supply)),
                supplies.quantity(supply),
                supplies.dueAt(supply),
                supplies.overdue(supply),
                state.suppliers().onTimePercent(supplies.supplier(supply))));
        page.end();
    }
}
