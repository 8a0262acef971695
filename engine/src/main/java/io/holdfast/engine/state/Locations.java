package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.NameIndex;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** The places that keep stock. */
public final class Locations extends LocationRows implements Named {
    /** The default location, declared with the store. */
    public static final int MAIN = 1;

    private final NameIndex index;

    Locations(Arena arena, Table chunks, TextHasher hasher) {
        super(arena);
        index = new NameIndex(this, chunks, hasher, arena);
    }

    @Override
    public NameIndex index() {
        return index;
    }
}
