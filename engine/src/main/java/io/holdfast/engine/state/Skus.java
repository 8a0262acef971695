package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.NameIndex;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** The things for sale. */
public final class Skus extends SkuRows implements Named {
    private final NameIndex index;

    Skus(Arena arena, Table chunks, TextHasher hasher) {
        super(arena);
        index = new NameIndex(this, chunks, hasher, arena);
    }

    @Override
    public NameIndex index() {
        return index;
    }
}
