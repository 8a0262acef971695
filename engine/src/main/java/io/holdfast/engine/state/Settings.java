package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;

/** The value of each {@link Setting}. */
public final class Settings extends SettingRows {
    /** No total of units passes this, so that one times a percentage still fits in 64 bits. */
    public static final long MAX_UNITS = 1_000_000_000_000_000L;

    Settings(Arena arena) {
        super(arena);
    }

    public long get(Setting setting) {
        return value(setting.number());
    }

    /** For any but the two totals. */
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
    }
}
