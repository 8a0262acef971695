package io.holdfast.engine.state;

import io.holdfast.engine.memory.NameIndex;
import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.codec.Text;

/** A table whose rows have unique names. */
public interface Named {
    /** For this package alone, since an index can add and remove rows. */
    NameIndex index();

    /** The row with this name, or {@link Table#NONE}. */
    default int find(Text name) {
        return index().find(name);
    }

    /** Valid until this table is next asked for a name, or changed. */
    default Text name(int row) {
        return index().name(row);
    }

    default boolean isUsed(int row) {
        return index().isUsed(row);
    }

    /** The memory that {@link #find} will need first. */
    default long slotAddress(Text name) {
        return index().slotAddress(name);
    }
}
