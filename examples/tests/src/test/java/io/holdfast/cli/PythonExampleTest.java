package io.holdfast.cli;

import static io.holdfast.cli.SharedServer.ADMIN;
import static io.holdfast.cli.SharedServer.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.message.Stock;
import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class PythonExampleTest {
    private static ProcessBuilder python(String script) {
        return new ProcessBuilder("python3", "-B", script, SERVER.data().toString()).directory(new File("../python"));
    }

    @Test
    void theFirstOrderIsPaid() throws IOException {
        assertThat(Program.output(python("first_order.py")).get(3)).contains("OUT_OF_STOCK", "available=3");

        assertThat(ADMIN.getStock("python-mug").value())
                .extracting(Stock::onHand, Stock::committed, Stock::available)
                .containsExactly(5L, 2L, 3L);
    }

    @Test
    void itsOwnTestsPass() throws IOException {
        Program.output(python("test_client.py"));

        assertThat(ADMIN.getStock("python-resent").value().held()).isEqualTo(500);
    }
}
