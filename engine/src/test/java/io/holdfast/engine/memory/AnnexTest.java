package io.holdfast.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnnexTest {
    private static final int LENGTH = Long.BYTES;

    private final Arena arena = new Arena();
    private final Table owner = new Table(arena, 1, "Owner", LENGTH);
    private final Annex annex = new Annex(arena, 2, "Annex", LENGTH, owner);

    @BeforeEach
    void fillOwner() {
        IntStream.range(0, 50_000).forEach(row -> owner.allocate());
    }

    @AfterEach
    void close() {
        arena.close();
    }

    @Test
    void onlyAPageThatWasWrittenTakesMemory() {
        long before = arena.allocatedBytes();

        write(40_000, 7);

        assertThat(arena.allocatedBytes() - before).isEqualTo(Table.PAGE_ROWS * LENGTH);
        assertThat(IntStream.rangeClosed(0, 50_000).filter(row -> read(row) != 0))
                .containsExactly(40_000);
    }

    @Test
    void holdsWhatAnArrayWouldAndForgetsAFreedRow() {
        Random random = new Random(1);
        long[] expected = new long[owner.rowLimit()];
        for (int step = 0; step < 300; step++) {
            int row = 1 + random.nextInt(Math.min(expected.length - 1, 1 + step * step));
            expected[row] = random.nextBoolean() ? random.nextLong() : 0;
            if (expected[row] == 0) {
                owner.free(row);
                assertThat(owner.allocate()).isEqualTo(row);
            } else {
                write(row, expected[row]);
            }
            assertThat(IntStream.range(0, expected.length).mapToLong(this::read).toArray())
                    .isEqualTo(expected);
        }
    }

    @Test
    void theOwnersWatcherHearsBeforeTheChange() {
        List<Long> seen = new ArrayList<>();
        write(5, 1);
        owner.watch(row -> seen.add(read(row)));

        write(5, 2);

        assertThat(seen).containsExactly(1L);
    }

    private void write(int row, long value) {
        Memory.putLong(annex.toWrite(row, LENGTH), value);
    }

    private long read(int row) {
        return Memory.getLong(annex.toRead(row, LENGTH));
    }
}
