package io.holdfast.engine.rules.books;

import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.Stocks;
import io.holdfast.engine.state.StoredBalances;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import java.util.List;

/** Sets a SKU's balances to what the ledger says, and deals with what was sold on the strength of the wrong ones. */
final class Repair extends Rule {
    private static final Text REASON = Text.of("rebuild");

    private final StoredBalances balances;
    private final Stocks stocks;
    private final Shelving shelving;

    Repair(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        balances = new StoredBalances(state);
        stocks = state.stocks();
    }

    void mend(int sku, List<Reading> readings) {
        List<Reading> wrong = readings.stream().filter(Reading::differs).toList();
        // Setting one balance of a shelf may trim this while another is still wrong.
        long[] excused = wrong.stream()
                .mapToLong(each -> stocks.excused(stocks.find(sku, each.location())))
                .toArray();
        for (int i = 0; i < wrong.size(); i++) {
            set(wrong.get(i), excused[i]);
        }
        for (Reading each : wrong) {
            if (each.location() != NONE) {
                settleShelf(sku, each.location());
            } else if (each.campaign() != NONE) {
                settleAccount(sku, each.campaign());
            }
        }
        if (!wrong.isEmpty()) {
            // The newest may have the fault, which replaying the repair would mend again, but a reader of it would not.
            decision.vitals().wantSnapshot();
        }
    }

    /** Events since the reading have changed the balance and the ledger alike, so it is still wrong by as much. */
    private void set(Reading reading, long excused) {
        long was = balances.get(
                reading.balance(),
                balances.row(reading.balance(), reading.sku(), reading.location(), reading.campaign()));
        emit.balanceRebuilt()
                .write(
                        reading.sku(),
                        reading.location(),
                        reading.campaign(),
                        reading.balance().code(),
                        was,
                        was + reading.truth() - reading.live(),
                        excused);
    }

    /** If more has left a shelf than the ledger ever put there, it is empty. Orders beyond it are a loss like any other. */
    private void settleShelf(int sku, int location) {
        int stock = stocks.find(sku, location);
        while (stocks.onHand(stock) < 0) {
            int units = (int) Math.min(-stocks.onHand(stock), Integer.MAX_VALUE);
            emit.stockAdjusted().write(sku, location, units, units, Absent.LONG, REASON);
        }
        shelving.after(sku, location);
    }

    /** Orders beyond the true quota are lent some, as forced ones are. */
    private void settleAccount(int sku, int campaign) {
        long available = state.accounts().available(state.accounts().find(campaign, sku));
        if (available < 0) {
            emit.quotaChanged().write(campaign, sku, -available, true);
        }
    }
}
