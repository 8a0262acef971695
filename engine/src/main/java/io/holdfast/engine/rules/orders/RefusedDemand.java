package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;

/** Units asked for in vain, journaled as one count for each SKU in a record rather than one event for each refusal. */
public final class RefusedDemand extends Rule {
    private final Tally units = new Tally();

    public RefusedDemand(Decision decision) {
        super(decision);
    }

    /** Whether the next command might not fit, so that the record must end first. */
    public boolean isFull() {
        return units.size() >= Tally.MAX_ROWS / 2;
    }

    public boolean isEmpty() {
        return units.size() == 0;
    }

    public void flush() {
        for (int i = 0; i < units.size(); i++) {
            emit.demandRefused().write(units.rowAt(i), units.sumAt(i));
        }
        units.clear();
    }

    void add(int sku, int count) {
        if (count > 0 && !decision.vitals().diskFull()) {
            units.add(sku, count);
        }
    }
}
