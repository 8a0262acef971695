package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** The things for sale. */
public final class Skus extends SkuRows {
    Skus(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }
}
