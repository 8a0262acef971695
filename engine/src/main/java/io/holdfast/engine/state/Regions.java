package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;

/** Where orders go, as far as a route names them. */
public final class Regions extends RegionRows {
    public static final int MAX = 4000;

    Regions(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    /** No row for a name that is absent, or that no route has: such an order may ship from anywhere. */
    public int numberOf(Text name) {
        return name.isEmpty() ? NONE : find(name);
    }
}
