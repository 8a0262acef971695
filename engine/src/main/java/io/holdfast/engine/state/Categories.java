package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** Groups of SKUs. */
public final class Categories extends CategoryRows {
    private final Settings settings;

    Categories(Arena arena, Table chunks, TextHasher hasher, Settings settings) {
        super(arena, chunks, hasher);
        this.settings = settings;
    }

    /** One of the three routing weights: the category's own, or else the store's. It may be no row. */
    public int weight(int category, Setting which) {
        if (!weighted(category)) {
            return settings.getInt(which);
        }
        return which == Setting.DISTANCE_WEIGHT
                ? distanceWeight(category)
                : which == Setting.COVER_WEIGHT ? coverWeight(category) : watermarkWeight(category);
    }
}
