package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class EmbeddedExampleTest {
    @Test
    void eachSeatIsSoldOnceAcrossTwoRuns(@TempDir Path data) throws IOException {
        ProcessBuilder boxOffice =
                Program.java("@../embedded/jvm.options", "-jar", "../embedded/target/embedded.jar", data.toString());

        Program.Ending first = Program.run(boxOffice);
        assertThat(first.out()).as(first.err()).isEqualTo("Sold 10 now, and 10 of 10 in all.\n");
        assertThat(first.err()).doesNotContain("WARN", "openhft");
        assertThat(Program.output(boxOffice)).containsExactly("Sold 0 now, and 10 of 10 in all.");
        try (Holdfast store = HoldfastEngine.open(data)) {
            assertThat(store.getStock("seat").value().committed()).isEqualTo(10);
        }
    }
}
