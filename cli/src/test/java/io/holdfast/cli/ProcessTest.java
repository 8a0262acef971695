package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.perf.Comparison;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(240)
class ProcessTest {
    @Test
    void theDemoSellsExactlyItsUnits() {
        Run demo = Run.of("demo", "--json");

        assertThat(demo.exitCode()).isZero();
        assertThat(demo.json().toString())
                .contains(
                        "\"won\":100,\"soldOut\":4900,\"recognised\":100,\"wonOnRetry\":0,\"sold\":100",
                        "\"balanced\":true");
    }

    @Test
    void aTerminatedServerClosesItsStore() throws IOException {
        try (TemporaryServer server = TemporaryServer.start()) {
            assertThat(Run.on(server.data(), "receive --key k --sku mug --quantity 3")
                            .exitCode())
                    .isZero();
            server.kill();
            Process process = server.launch();
            server.awaitReady();
            process.destroy();

            assertThat(process.onExit().join().exitValue()).isZero();

            assertThat(server.data().resolve("server.json")).doesNotExist();
            assertThat(Run.on(server.data(), "replay verify --json").json().toString())
                    .contains("\"result\":\"OK\",\"comparedWithLive\":false", "\"onHand\":3");
        }
    }

    @Test
    void theComparisonMeasuresARealRedis() throws Exception {
        boolean hasRedis = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "redis-server")));
        Assumptions.assumeTrue(hasRedis, "needs redis-server on the PATH");

        Comparison.Report report = Comparison.run(TemporaryServer::start, 0.01, line -> {});

        assertThat(report.rows())
                .extracting(row -> row.connections() + " x " + row.inFlight())
                .containsExactly("8 x 1024", "16 x 64", "50 x 1", "1 x 1");
        assertThat(report.rows())
                .allSatisfy(row -> assertThat(List.of(row.perSecond(), row.redisPerSecond(), row.recipePerSecond()))
                        .allMatch(rate -> rate > 0));
    }
}
