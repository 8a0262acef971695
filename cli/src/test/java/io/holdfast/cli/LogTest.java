package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LogTest {
    private static final String TIME = "^\\d{4}-\\d\\d-\\d\\dT\\S+ ";

    @Test
    void aServersLifeLeavesOneLineForEachThingThatHappened(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        try (TemporaryServer server = TemporaryServer.startOn(folder.resolve("da\nta"), builder -> {
                    builder.redirectError(log.toFile());
                    builder.environment().remove("HOLDFAST_LOG_LEVEL");
                });
                Holdfast shop = HoldfastClient.connect(server.options())) {
            shop.receive("k", "杯\u2028子", 2).value();
            shop.reserve("A", OrderLine.of("杯\u2028子", 2)).value();
            shop.snapshotAndWait();
            for (String command : List.of(
                    "halt --key h --shipping",
                    "resume --key r",
                    "adjust --key a --sku 杯\u2028子 --delta -2 --reason lost",
                    "receive --key b --sku 杯\u2028子 --quantity 2")) {
                Run run = Run.on(server.data(), command);
                assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
            }
            ProcessHandle process = ProcessHandle.of(server.pid()).orElseThrow();
            process.destroy();
            process.onExit().join();
        }

        assertThat(Files.readAllLines(log))
                .allMatch(line -> line.matches(TIME + ".*"))
                .map(line -> line.replaceFirst(TIME, "").replace(folder + "/", ""))
                .zipSatisfy(
                        List.of(
                                "INFO Starting holdfast .* on da.u000ata: process \\d+, Java .*, durability SYNC, .*",
                                "INFO Recovered da.u000ata in \\d+ ms: 0 events from a snapshot, and 0 from the journal.",
                                "INFO Took a snapshot at event \\d+ in \\d+ ms.",
                                "WARN An operator halted selling and shipping of the whole store.",
                                "INFO An operator resumed the whole store.",
                                "WARN Stop-loss halted SKU \"杯.u2028子\": .*",
                                "INFO Stop-loss no longer halts SKU \"杯.u2028子\".",
                                "INFO Stopped. .*"),
                        (line, pattern) -> assertThat(line).matches(pattern));
    }

    @Test
    void haltsOfManySkusDoNotFloodTheLog(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("log");
        try (TemporaryServer server = TemporaryServer.startOn(
                        folder.resolve("data"), builder -> builder.redirectError(log.toFile()));
                Holdfast shop = HoldfastClient.connect(server.options())) {
            Batch batch = new Batch();
            for (int sku = 0; sku < 1000; sku++) {
                batch.add(Receive.of("k" + sku, "s" + sku, 1));
                batch.add(Halt.of().withSku("s" + sku));
            }
            shop.call(batch);
        }

        assertThat(Files.readAllLines(log)).hasSize(101).last().asString().contains("WARN More SKUs are halted");
    }

    @Test
    void aHaltInARehearsalIsNotLogged(@TempDir Path folder) throws IOException {
        Path sale = Files.writeString(folder.resolve("sale.jsonl"), "{\"op\":\"halt\"}");

        Process rehearsal = TemporaryServer.holdfast("rehearse", sale.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(rehearsal.inputReader().lines()).containsExactly("{\"result\":\"OK\"}");
    }

    @Test
    void noTextInAMessageOrAnExceptionBeginsALine() {
        String forged = "\r\n2030-01-01T00:00:00.000Z INFO Stopped.\u0085\u001b[2K\u202e";
        Exception fault = new IllegalStateException(forged, new IOException(forged));
        LoggingEvent event = new LoggingEvent(
                "", new LoggerContext().getLogger("any"), Level.ERROR, "Of {}", fault, new Object[] {forged});

        List<String> lines = List.of(new LogLayout().doLayout(event).split("\\R"));

        assertThat(lines.get(0))
                .containsPattern(TIME + "ERROR Of .u000d.u000a2030.*IllegalStateException.*IOException")
                .matches("[ -~]+");
        assertThat(lines.subList(1, lines.size())).isNotEmpty().allMatch(line -> line.startsWith("\tat "));
    }
}
