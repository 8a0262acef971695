package io.holdfast.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.pipeline.Exchange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples, run as they are printed. */
@Timeout(120)
class DocsTest {
    static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("..", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static byte[] bytesOf(String hexDump) {
        return HexFormat.of()
                .parseHex(hexDump.lines()
                        .map(line -> line.substring(0, 26).replace(" ", ""))
                        .collect(joining()));
    }

    @Test
    void theFirstOrderShips() throws IOException {
        try (TemporaryServer server = TemporaryServer.start()) {
            List<Run> runs = blocks("README.md", "sh")
                    .get(1)
                    .lines()
                    .map(line -> Run.on(
                            server.data(),
                            line.replace("./holdfast", "")
                                    .replace("--data data", "")
                                    .strip()
                                    .replaceAll(" +", " ")))
                    .toList();

            assertThat(runs).extracting(Run::exitCode).containsOnly(0);
            assertThat(runs.get(4).out()).containsPattern("onHand +98");
        }
    }

    @Test
    void theHttpExampleReserves(@TempDir Path folder) throws Exception {
        try (TemporaryServer server = TemporaryServer.startOn(folder.resolve("data"))) {
            String script = blocks("docs/http.md", "sh")
                    .get(0)
                    .replace(
                            "localhost:7412",
                            ServerFile.read(server.data()).orElseThrow().httpUrl());
            Process shell = new ProcessBuilder("sh", "-c", script)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();

            assertThat(shell.inputReader().lines()).hasSize(3).last().asString().contains("\"available\":3");
        }
    }

    @Test
    void theOtherCommandLineExamplesRun(@TempDir Path folder) throws IOException {
        try (TemporaryServer server = TemporaryServer.startOn(folder.resolve("data"));
                Holdfast shop = HoldfastClient.connect(server.options())) {
            for (int round = 0; round < 2; round++) {
                shop.receive("round-" + round, "mug", 1).value();
                shop.snapshotAndWait();
                server.kill();
                server.restart();
            }
            for (String page : List.of(
                    "docs/overdraft.md",
                    "docs/campaigns.md",
                    "docs/warehouses.md",
                    "docs/stop-loss.md",
                    "docs/security.md",
                    "docs/backup.md")) {
                for (String line : String.join("", blocks(page, "sh")).lines().toList()) {
                    Run run = Run.of(line.replace("./holdfast ", "")
                            .replace("'", "")
                            .replaceAll("(--data|--to|--from) ", "$1 " + folder + "/")
                            .split(" +"));
                    assertThat(run.exitCode()).as(line + run.err()).isZero();
                }
            }
        }
        assertThat(folder.resolve("archive")).isNotEmptyDirectory();
        assertThat(Run.on(folder.resolve("recovered"), "replay verify --json")
                        .json()
                        .at("/books/onHand")
                        .asInt())
                .isEqualTo(542);
    }

    @Test
    void theRehearsalReclaimsItsStock(@TempDir Path directory) throws IOException {
        List<String> lines = blocks("docs/operating.md", "sh")
                .get(0)
                .lines()
                .filter(line -> line.startsWith("{"))
                .toList();

        Run run = Run.of(
                "rehearse", Files.write(directory.resolve("sale.jsonl"), lines).toString());

        assertThat(run.jsonLines())
                .last()
                .hasToString("{\"result\":\"OK\",\"state\":\"CONFIRMED\",\"reclaimed\":true}");
    }

    @Test
    void theProtocolExampleGetsItsReply(@TempDir Path directory) throws IOException {
        List<String> dumps = blocks("docs/protocol.md", "text");
        EngineOptions options =
                EngineOptions.defaults().withClock(InstantSource.fixed(Instant.parse("2030-01-01T00:00:00Z")));
        try (HoldfastEngine engine = HoldfastEngine.open(directory, options)) {
            engine.receive("delivery", "mug", 2).value();
            CompletableFuture<byte[]> reply = new CompletableFuture<>();
            Exchange exchange = new Exchange() {
                @Override
                public void complete() {
                    reply.complete(Arrays.copyOf(replies().bytes(), replies().length()));
                }
            };
            byte[] request = bytesOf(dumps.get(0));
            exchange.requests().put(request, 0, request.length);
            engine.pipeline().send(exchange);

            assertThat(reply.join()).isEqualTo(bytesOf(dumps.get(1)));
        }
    }

    /** In a JVM with no flags, as the client promises. */
    @Test
    void theJavaExamplesCompileAndRun(@TempDir Path directory) throws IOException {
        try (TemporaryServer server = TemporaryServer.start()) {
            String port = Integer.toString(server.options().address().getPort());
            Path source = Files.writeString(directory.resolve("Examples.java"), """
                    import io.holdfast.client.*;
                    import io.holdfast.protocol.*;
                    import io.holdfast.protocol.message.*;
                    import java.util.concurrent.*;
                    class Examples {
                        public static void main(String[] args) throws Exception {
                            String token = args[0];
                            try (Holdfast shop = HoldfastClient.connect("localhost", %s, token)) { %s }
                            %s
                        }
                    }""".formatted(
                            port,
                            blocks("docs/java.md", "java").stream()
                                    .filter(block -> !block.startsWith("import"))
                                    .collect(joining()),
                            blocks("README.md", "java").get(0).replace("7411", port)));

            Process java = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            source.toString(),
                            server.options().token())
                    .start();

            assertThat(java.inputReader().lines().collect(joining("\n")))
                    .as(() -> java.errorReader().lines().collect(joining("\n")))
                    .startsWith("OK\nOK\nOK\nPay by 20");
        }
    }
}
