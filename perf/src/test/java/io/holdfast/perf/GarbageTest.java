package io.holdfast.perf;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.Batch;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class GarbageTest {
    private static final int ORDERS = 1000;
    private static final int ROUNDS = 100;

    /** Less than a byte an order: any object at all for each would be 16 or more. */
    private static final long ALLOWANCE = ORDERS * ROUNDS;

    private static long allocatedBy(IntConsumer round) {
        var threads = ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
        round.accept(0);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 1; i <= ROUNDS; i++) {
            round.accept(i);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void theLifeOfAnOrderMakesNoneInTheRules() {
        try (RulesRig rig = new RulesRig()) {
            long allocated = allocatedBy(round -> {
                long first = (long) round * ORDERS;
                rig.run("reserve", first, ORDERS);
                rig.run("confirm", first, 500);
                rig.run("ship", first, 500);
                rig.run("cancel", first + 500, 250);
                rig.expireAll();
            });

            assertThat(rig.liveOrders()).isZero();
            assertThat(allocated).isLessThan(ALLOWANCE);
        }
    }

    @Test
    void fillingABatchMakesNone() {
        Batch batch = new Batch();
        RandomId id = new RandomId();

        assertThat(allocatedBy(round -> {
                    batch.clear();
                    for (int i = 0; i < ORDERS; i++) {
                        batch.reserve(id.set(i), "mug", 1)
                                .confirm(id)
                                .ship(id, id)
                                .cancel(id);
                    }
                }))
                .isLessThan(ALLOWANCE);
    }

    /** The index is emptiest just after its segments split, so this looks at every size through a doubling. */
    @Test
    void aLiveOrderTakesAtMost150Bytes() {
        try (RulesRig rig = new RulesRig()) {
            for (int orders = ORDERS; orders <= 1_000_000; orders += ORDERS) {
                rig.run("reserve", orders, ORDERS);
                if (orders >= 500_000) {
                    assertThat(rig.memoryBytes() / rig.liveOrders()).isBetween(100L, 150L);
                }
            }
        }
    }
}
