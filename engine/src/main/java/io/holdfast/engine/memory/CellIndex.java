package io.holdfast.engine.memory;

import org.agrona.collections.Hashing;

/** Finds a row by its cell, among cells that are all different and no longer change. */
public final class CellIndex {
    private final Cells keys;
    private final HashSlots slots;
    private int lastFound;

    public CellIndex(Arena arena, Cells keys) {
        this.keys = keys;
        slots = new HashSlots(arena);
    }

    public void add(int row) {
        slots.add(Hashing.hash(keys.get(row)), row);
    }

    /** Or no row. */
    public int find(long key) {
        if (keys.get(lastFound) == key) {
            return lastFound;
        }
        int hash = Hashing.hash(key);
        long segment = slots.segment(hash);
        long slot;
        for (int at = HashSlots.firstOffset(hash);
                (slot = Memory.getLong(segment + at)) != 0;
                at = HashSlots.nextOffset(at)) {
            if (HashSlots.hashOf(slot) == hash && keys.get(HashSlots.rowOf(slot)) == key) {
                lastFound = HashSlots.rowOf(slot);
                return lastFound;
            }
        }
        return Table.NONE;
    }
}
