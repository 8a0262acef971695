package io.holdfast.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrozenPagesTest {
    private static final int ROW_LENGTH = 13;

    /** With no room for old values, with some, and with plenty. */
    @ParameterizedTest
    @ValueSource(ints = {1, 20_000, 1 << 20})
    void eachPageIsHandedOverOnceAsItWas(int undoBytes) {
        Random random = new Random(undoBytes);
        try (Arena arena = new Arena();
                UndoSpace undo = new UndoSpace(undoBytes)) {
            Table table = new Table(arena, 1, "Rows", ROW_LENGTH);
            Runnable change = () -> Memory.putLong(
                    table.addressToChange(1 + random.nextInt(table.rowLimit() - 1)) + 5, random.nextLong());
            for (int row = 0; row < 20_000; row++) {
                table.allocate();
                change.run();
            }
            Map<Integer, UnsafeBuffer> expected = new HashMap<>();
            IntStream.range(0, table.pageCount()).forEach(page -> expected.put(page, copyOf(table.page(page))));
            Map<Integer, UnsafeBuffer> handedOver = new HashMap<>();

            table.freeze(
                    new PageSink() {
                        @Override
                        public UnsafeBuffer copy(Table from, int number, DirectBuffer page) {
                            assertThat(handedOver.put(number, copyOf(page))).isNull();
                            return handedOver.get(number);
                        }

                        @Override
                        public void copyIsFinal() {}
                    },
                    undo);
            do {
                for (int i = 0; i < 500; i++) {
                    change.run();
                    table.allocate();
                }
            } while (table.thawPage());

            assertThat(handedOver).isEqualTo(expected);
        }
    }

    private static UnsafeBuffer copyOf(DirectBuffer page) {
        byte[] bytes = new byte[page.capacity()];
        page.getBytes(0, bytes);
        return new UnsafeBuffer(bytes);
    }
}
