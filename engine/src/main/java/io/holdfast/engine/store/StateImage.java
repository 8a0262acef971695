package io.holdfast.engine.store;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.State;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.NewerFormatException;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A state as the blocks of a snapshot, little-endian. The rows are those of the state schema.
 *
 * <pre>
 * first: | schema id (4) | version (4) | input position (8) | time (8) | then for each table:
 *        | table id (4) | row length (4) | row limit (4) | first free row (4) | rows in use (4) |
 * then:  | table id (4) | page number (4) | rows |      once for each page, in any order
 * </pre>
 */
public final class StateImage {
    public static final int PAGE_PREFIX = 2 * Integer.BYTES;

    private StateImage() {}

    /** The length of the largest block. */
    public static int blockBytes(State state) {
        return PAGE_PREFIX
                + Table.PAGE_ROWS
                        * state.tables().stream()
                                .mapToInt(Table::rowLength)
                                .max()
                                .orElseThrow();
    }

    public static ByteBuffer putHeader(State state, Position position, ByteBuffer block) {
        block.clear().order(ByteOrder.LITTLE_ENDIAN).putInt(State.SCHEMA_ID).putInt(State.SCHEMA_VERSION);
        block.putLong(position.inputPosition()).putLong(position.timeMs());
        for (Table table : state.tables()) {
            Table.Extent extent = table.extent();
            block.putInt(table.id())
                    .putInt(table.rowLength())
                    .putInt(extent.rowLimit())
                    .putInt(extent.firstFree())
                    .putInt(extent.size());
        }
        return block.flip();
    }

    public static ByteBuffer putPage(Table table, int number, DirectBuffer page, ByteBuffer block) {
        block.clear().order(ByteOrder.LITTLE_ENDIAN).putInt(table.id()).putInt(number);
        page.getBytes(0, block, page.capacity());
        return block.flip();
    }

    /** Fills a new state from a snapshot. */
    public static Position load(SnapshotFile file, long storeId, State state) throws IOException {
        Position position = new Reading(file, state) {
            @Override
            void extent(Table table, Table.Extent extent) {
                table.restore(extent);
            }

            @Override
            void page(Table table, int number, UnsafeBuffer rows) {
                table.page(number).putBytes(0, rows, 0, rows.capacity());
            }
        }.run(storeId);
        state.rebuildIndexes(position.timeMs());
        return position;
    }

    /** Sees each page of a snapshot, while its rows are those from 0 of a table. */
    @FunctionalInterface
    public interface PageVisitor {
        void visit(Table table, int firstRow, int rows);
    }

    /** Reads a snapshot of any size through the first pages of a new state, which is of no other use afterwards. */
    public static void leafThrough(SnapshotFile file, long storeId, State window, PageVisitor visitor)
            throws IOException {
        new Reading(file, window) {
            @Override
            void extent(Table table, Table.Extent extent) {
                table.restore(new Table.Extent(Table.PAGE_ROWS, Table.NONE, 0));
            }

            @Override
            void page(Table table, int number, UnsafeBuffer rows) {
                table.page(0).putBytes(0, rows, 0, rows.capacity());
                visitor.visit(table, number * Table.PAGE_ROWS, rows.capacity() / table.rowLength());
            }
        }.run(storeId);
    }

    /** Where a snapshot first differs from a state, if it does. */
    public static Optional<String> firstDifference(SnapshotFile file, long storeId, State state) throws IOException {
        try {
            new Reading(file, state) {
                @Override
                void extent(Table table, Table.Extent extent) throws Difference {
                    if (!table.extent().equals(extent)) {
                        throw new Difference(
                                "its " + table.tableName() + " table is " + extent + ", not " + table.extent());
                    }
                }

                @Override
                void page(Table table, int number, UnsafeBuffer rows) throws Difference {
                    UnsafeBuffer own = table.page(number);
                    if (!own.equals(rows)) {
                        int at = IntStream.range(0, rows.capacity())
                                .filter(i -> own.getByte(i) != rows.getByte(i))
                                .findFirst()
                                .orElseThrow();
                        throw new Difference("it differs in row " + (number * Table.PAGE_ROWS + at / table.rowLength())
                                + " of the " + table.tableName() + " table");
                    }
                }
            }.run(storeId);
            return Optional.empty();
        } catch (Difference difference) {
            return Optional.ofNullable(difference.getMessage());
        }
    }

    private static final class Difference extends IOException {
        private static final long serialVersionUID = 1;

        Difference(String where) {
            super(where);
        }
    }

    /** One pass over a snapshot, which checks that each page of each table comes exactly once and whole. */
    private abstract static class Reading {
        private final SnapshotFile file;
        private final Map<Integer, Table> tables = new HashMap<>();
        private final Map<Table, BitSet> missingPages = new HashMap<>();
        private final Map<Table, Integer> rowLimits = new HashMap<>();
        private @Nullable Position position;

        Reading(SnapshotFile file, State state) {
            this.file = file;
            state.tables().forEach(table -> tables.put(table.id(), table));
        }

        abstract void extent(Table table, Table.Extent extent) throws IOException;

        abstract void page(Table table, int number, UnsafeBuffer rows) throws IOException;

        final Position run(long storeId) throws IOException {
            file.read(storeId, block -> {
                if (position == null) {
                    readHeader(block);
                } else {
                    readPage(block);
                }
            });
            require(missingPages.size() == tables.size()
                    && missingPages.values().stream().allMatch(BitSet::isEmpty));
            return requireNonNull(position);
        }

        private void readHeader(ByteBuffer block) throws IOException {
            require(block.getInt() == State.SCHEMA_ID);
            NewerFormatException.check(file.path(), "state version", block.getInt(), State.SCHEMA_VERSION);
            position = new Position(file.sequence(), block.getLong(), block.getLong());
            while (block.hasRemaining()) {
                Table table = table(block.getInt());
                require(block.getInt() == table.rowLength());
                Table.Extent extent = new Table.Extent(block.getInt(), block.getInt(), block.getInt());
                extent(table, extent);
                rowLimits.put(table, extent.rowLimit());
                missingPages
                        .computeIfAbsent(table, unused -> new BitSet())
                        .set(0, (extent.rowLimit() - 1) / Table.PAGE_ROWS + 1);
            }
        }

        private void readPage(ByteBuffer block) throws IOException {
            Table table = table(block.getInt());
            int number = block.getInt();
            BitSet missing = missingPages.getOrDefault(table, new BitSet());
            require(number >= 0
                    && missing.get(number)
                    && block.remaining()
                            == table.rowLength()
                                    * Math.min(
                                            Table.PAGE_ROWS,
                                            rowLimits.getOrDefault(table, 0) - number * Table.PAGE_ROWS));
            missing.clear(number);
            page(table, number, new UnsafeBuffer(block, block.position(), block.remaining()));
        }

        private Table table(int id) throws DamagedException {
            require(tables.containsKey(id));
            return requireNonNull(tables.get(id));
        }

        private void require(boolean condition) throws DamagedException {
            if (!condition) {
                throw new DamagedException(file.path(), "its tables do not fit the state schema");
            }
        }
    }
}
