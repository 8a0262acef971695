package io.holdfast.engine.memory;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.protocol.codec.Text;

/** Finds a table's rows by their name, which is a text at the start of each. */
public final class NameIndex {
    public static final int MAX_BYTES_PER_ROW = HashSlots.MAX_BYTES_PER_ENTRY;

    private final Table table;
    private final TextColumn names;
    private final TextHasher hasher;
    private final HashSlots slots;

    // A rule looks a name up, and then the event that it emits does.
    private int lastFound;

    public NameIndex(Table table, Table chunks, TextHasher hasher, Arena arena) {
        this.table = table;
        this.hasher = hasher;
        names = new TextColumn(table, 0, chunks);
        slots = new HashSlots(arena);
    }

    /** The row with a name that is not empty, or {@link Table#NONE}. */
    public int find(Text name) {
        if (names.matches(lastFound, name)) {
            return lastFound;
        }
        int hash = hash(name);
        long segment = slots.segment(hash);
        long slot;
        for (int at = HashSlots.firstOffset(hash);
                (slot = Memory.getLong(segment + at)) != 0;
                at = HashSlots.nextOffset(at)) {
            if (HashSlots.hashOf(slot) == hash && names.matches(HashSlots.rowOf(slot), name)) {
                lastFound = HashSlots.rowOf(slot);
                return lastFound;
            }
        }
        return NONE;
    }

    public boolean isUsed(int row) {
        return names.isSet(row);
    }

    /** Valid until the next call. */
    public Text name(int row) {
        return names.load(row);
    }

    /** A new row with a name that no other has. */
    public int add(Text name) {
        int row = table.allocate();
        names.store(row, name);
        slots.add(hash(name), row);
        lastFound = row;
        return row;
    }

    public void remove(int row) {
        slots.remove(hash(names.load(row)), row);
        names.release(row);
        table.free(row);
    }

    /** Where a lookup of the name will start, for {@link Prefetcher}. */
    public long slotAddress(Text name) {
        int hash = hash(name);
        return slots.segment(hash) + HashSlots.firstOffset(hash);
    }

    /** Indexes the rows of a table that was loaded from a snapshot. */
    public void rebuild() {
        for (int row = 1; row < table.rowLimit(); row++) {
            if (isUsed(row)) {
                slots.add(hash(names.load(row)), row);
            }
        }
    }

    private int hash(Text name) {
        return hasher.slotHash(name);
    }
}
