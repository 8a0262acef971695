package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;

/** The SKUs whose orders have lost backing. Row 0 stands for a SKU that has no loss: it is neither stopped nor reported. */
public final class Losses extends LossRows {
    Losses(Arena arena) {
        super(arena);
    }

    public boolean isStopped(int loss) {
        return loss != NONE && stoppedAt(loss) != 0;
    }
}
