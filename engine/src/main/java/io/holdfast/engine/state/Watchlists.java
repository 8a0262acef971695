package io.holdfast.engine.state;

import static io.holdfast.engine.memory.Table.NONE;

/** The few rows that an operator looks for among millions. They are not stored, since they follow from the tables. */
public final class Watchlists {
    /** Adding up more shelves than this would slow a sale, so it is left to whoever reads the list. */
    private static final int FEW_SHELVES = 8;

    private final State state;
    private final Skus skus;
    private final Gauges gauges;
    private final RowSet haltedSkus = new RowSet();
    private final RowSet scarceGauges = new RowSet();

    Watchlists(State state) {
        this.state = state;
        skus = state.skus();
        gauges = state.gauges();
    }

    /** Those that have a halt of their own. */
    public RowSet haltedSkus() {
        return haltedSkus;
    }

    /** All gauges whose stock will sell out within the window, and some others. */
    public RowSet scarceGauges() {
        return scarceGauges;
    }

    /** Takes a gauge off that list, unless it can get there by the passing of time alone. */
    public void dropIfPlentiful(int gauge) {
        scarceGauges.set(gauge, maySellOut(gauge));
    }

    void haltChanged(int sku) {
        haltedSkus.set(sku, skus.sellingHalted(sku) || state.losses().isStopped(skus.loss(sku)));
    }

    /** For a sale, or a fall in stock or quota. The gauge may be no row. */
    void unsoldFell(int gauge) {
        if (gauge != NONE
                && !scarceGauges.contains(gauge)
                && (skus.shelves(gauges.sku(gauge)) > FEW_SHELVES || maySellOut(gauge))) {
            scarceGauges.add(gauge);
        }
    }

    /** Once the rows have been filled from a snapshot. */
    void rebuild() {
        for (int sku = 1; sku <= skus.size(); sku++) {
            haltChanged(sku);
        }
        for (int gauge = 1; gauge <= gauges.size(); gauge++) {
            dropIfPlentiful(gauge);
        }
    }

    /** A payment is counted before its units are committed, so the window's are taken off once more. */
    private boolean maySellOut(int gauge) {
        long paid = gauges.recentPaidUnits(gauge);
        double left = (double) gauges.unsold(gauges.sku(gauge), gauges.account(gauge)) - paid;
        return paid > 0 && left * gauges.shortestSpanMs(gauge) <= (double) paid * gauges.windowMs();
    }
}
