package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import java.util.stream.IntStream;

/** The value of each {@link Setting}. */
public final class Settings extends SettingRows {
    /** No total of units passes this, so that one times a percentage still fits in 64 bits. */
    public static final long MAX_UNITS = 1_000_000_000_000_000L;

    // Every order reads several, and an array is quicker to read than a row.
    private final long[] values = new long[1 << Byte.SIZE];

    Settings(Arena arena) {
        super(arena);
    }

    public long get(Setting setting) {
        return values[setting.number()];
    }

    /** For any but totals and sums of money. */
    public int getInt(Setting setting) {
        return (int) get(setting);
    }

    /** For a setting in seconds. */
    public long millis(Setting setting) {
        return 1000 * get(setting);
    }

    void set(int number, long value) {
        if (number > size()) {
            Declared.checkNumber(newRow(), number);
        }
        value(number, value);
        values[number] = value;
    }

    /** Once the rows have been filled from a snapshot. */
    void reload() {
        IntStream.rangeClosed(1, size()).forEach(number -> values[number] = value(number));
    }
}
