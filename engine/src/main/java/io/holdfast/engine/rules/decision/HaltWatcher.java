package io.holdfast.engine.rules.decision;

/** Told when selling is halted or resumed, as that is decided. A replay tells it nothing. */
public interface HaltWatcher {
    enum Change {
        HALTED,
        HALTED_WITH_SHIPPING,
        RESUMED,
        STOPPED_BY_LOSS,
        STOP_LIFTED
    }

    /** With no row for {@code sku}, it is the whole store. */
    void changed(Change change, int sku);
}
