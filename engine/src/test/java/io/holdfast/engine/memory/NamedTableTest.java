package io.holdfast.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.codec.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NamedTableTest {
    @Property(tries = 5, seed = "1")
    void findsWhatAHashMapFindsThroughSplitsAndRemovals(@ForAll long seed) {
        Random random = new Random(seed);
        TextHasher hasher = new TextHasher();
        hasher.seed(seed);
        Map<String, Integer> expected = new HashMap<>();
        try (Arena arena = new Arena()) {
            Table chunks = new Table(arena, 1, "Chunk", 28);
            NamedTable table = new NamedTable(arena, 2, "Named", 32, chunks, hasher);
            for (int step = 0; step < 200_000; step++) {
                int number = random.nextInt(60_000);
                String name = "n".repeat(number % 70) + number;
                int row = table.find(Text.of(name));
                assertThat(row).isEqualTo(expected.getOrDefault(name, Table.NONE));
                if (row == Table.NONE) {
                    expected.put(name, table.allocate(Text.of(name)));
                } else if (random.nextBoolean()) {
                    assertThat(table.name(row)).hasToString(name);
                    table.freeNamed(expected.remove(name));
                }
            }
            expected.values().forEach(table::freeNamed);
            assertThat(table.size()).isZero();
            assertThat(chunks.size()).isZero();
        }
    }
}
