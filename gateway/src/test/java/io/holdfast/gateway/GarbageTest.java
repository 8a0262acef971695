package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Allocation on the two threads that carry a reservation over TCP: the client's and the engine's. */
@Timeout(120)
class GarbageTest {
    private static final int ROUND_TRIPS = 10_000;

    private static long allocatedByHoldfastThreads() {
        var threads = ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("holdfast-(logic|client.*)"))
                .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getId()))
                .sum();
    }

    @Test
    void aReusedBatchGoesThereAndBackWithoutAny(@TempDir Path directory) throws IOException {
        try (TestServer server = new TestServer(directory, 0, GatewayLimits.DEFAULTS);
                Holdfast shop = server.connect()) {
            reserve(shop, 0);
            long before = allocatedByHoldfastThreads();

            reserve(shop, ROUND_TRIPS);

            // One object of any kind for each round trip would be 16 bytes or more.
            assertThat(before).isPositive();
            assertThat((allocatedByHoldfastThreads() - before) / ROUND_TRIPS).isLessThan(16);
            assertThat(server.held()).isEqualTo(2 * ROUND_TRIPS);
        }
    }

    private static void reserve(Holdfast shop, int first) {
        Batch batch = new Batch();
        for (int order = first; order < first + ROUND_TRIPS; order++) {
            shop.call(batch.clear().reserve("order-" + order, "mug", 1));
        }
    }
}
