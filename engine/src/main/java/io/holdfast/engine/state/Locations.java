package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import java.util.stream.IntStream;

/** The places that keep stock. */
public final class Locations extends LocationRows {
    /** The default location, declared with the store. */
    public static final int MAIN = 1;

    private Text[] names = {};

    Locations(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    /** Every reservation's reply names its locations, and they are few and never change, so their names are kept. */
    @Override
    public Text name(int location) {
        if (location >= names.length) {
            names = IntStream.range(0, rowLimit()).mapToObj(this::copyOfName).toArray(Text[]::new);
        }
        return names[location];
    }

    private Text copyOfName(int location) {
        return location == NONE ? Text.ABSENT : Text.of(super.name(location).toString());
    }
}
