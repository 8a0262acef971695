package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** Groups of SKUs. */
public final class Categories extends CategoryRows {
    Categories(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }
}
