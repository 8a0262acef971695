package io.holdfast.engine.state;

import io.holdfast.engine.memory.NamedTable;
import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.codec.Text;

/** Checks on events that can fail only through a bug, which must stop the engine before it spoils the books. */
final class Declared {
    private Declared() {}

    static int row(NamedTable table, Text name) {
        int row = table.find(name);
        if (row == Table.NONE) {
            throw new IllegalStateException("an event names a row that is not in the " + table.tableName() + " table");
        }
        return row;
    }

    static void checkNumber(long next, long declared) {
        if (next != declared) {
            throw new IllegalStateException("an event declares number " + declared + " where " + next + " is next");
        }
    }
}
