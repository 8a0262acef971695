package io.holdfast.engine.memory;

import io.holdfast.protocol.codec.Text;

/** A table whose rows start with a unique name, by which an index finds them. */
public class NamedTable extends Table {
    public static final int MAX_INDEX_BYTES_PER_ROW = HashSlots.MAX_BYTES_PER_ENTRY;

    private static final int LIKELY_PROBES = 5;

    private final TextColumn names;
    private final TextHasher hasher;
    private final HashSlots slots;

    // A rule looks a name up, and then the event that it emits does.
    private int lastFound;

    @SuppressWarnings("this-escape") // The column only keeps the reference.
    protected NamedTable(Arena arena, int id, String tableName, int rowLength, Table chunks, TextHasher hasher) {
        super(arena, id, tableName, rowLength, MAX_INDEX_BYTES_PER_ROW);
        this.hasher = hasher;
        names = new TextColumn(this, 0, chunks);
        slots = new HashSlots(arena);
    }

    /** The row with a name that is not empty, or {@link #NONE}. */
    public final int find(Text name) {
        return names.matches(lastFound, name) ? lastFound : search(name);
    }

    public final boolean isUsed(int row) {
        return names.isSet(row);
    }

    /** Valid until this table is next asked for a name, or changed. */
    public Text name(int row) {
        return names.load(row);
    }

    /** Asks for the slots that a search for the name is likely to probe. They may straddle two cache lines. */
    public final void prefetch(Text name, Prefetcher prefetcher) {
        int hash = hasher.slotHash(name);
        long segment = slots.segment(hash);
        prefetcher.add(segment + HashSlots.firstOffset(hash));
        prefetcher.add(segment + HashSlots.firstOffset(hash + LIKELY_PROBES));
    }

    /** The row that a search would try first, or no row, without waiting for that row to load. */
    public final int likelyRow(Text name) {
        int hash = hasher.slotHash(name);
        long segment = slots.segment(hash);
        int at = HashSlots.firstOffset(hash);
        long slot;
        while ((slot = Memory.getLong(segment + at)) != 0 && HashSlots.hashOf(slot) != hash) {
            at = HashSlots.nextOffset(at);
        }
        return HashSlots.rowOf(slot);
    }

    /** Indexes the rows of a table that was just filled from a snapshot. */
    public final void rebuildIndex() {
        for (int row = 1; row < rowLimit(); row++) {
            if (isUsed(row)) {
                slots.add(hasher.slotHash(names.load(row)), row);
            }
        }
    }

    /** A new row with a name that no other has. */
    protected final int allocate(Text name) {
        int row = allocate();
        names.store(row, name);
        slots.add(hasher.slotHash(name), row);
        lastFound = row;
        return row;
    }

    protected final void freeNamed(int row) {
        slots.remove(hasher.slotHash(names.load(row)), row);
        names.release(row);
        free(row);
    }

    private int search(Text name) {
        int hash = hasher.slotHash(name);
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
}
