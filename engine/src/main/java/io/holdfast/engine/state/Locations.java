package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import java.util.ArrayList;
import java.util.List;

/** The places that keep stock. */
public final class Locations extends LocationRows {
    /** The default location, declared with the store. */
    public static final int MAIN = 1;

    private final List<Text> names = new ArrayList<>(List.of(Text.ABSENT));

    Locations(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    /** Every reservation's reply names its locations, and they are few and never change, so their names are kept. */
    @Override
    public Text name(int location) {
        while (names.size() <= location) {
            names.add(Text.of(super.name(names.size()).toString()));
        }
        return names.get(location);
    }
}
