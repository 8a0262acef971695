package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.engine.Durability;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.AdminToken;
import io.holdfast.gateway.Gateway;
import io.holdfast.gateway.GatewayLimits;
import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs an engine behind its doors until it is told to stop, or a fault stops it. */
@Command(
        name = "serve",
        description = "Runs the server on loopback. Its first start writes DIR/admin.token.",
        footer = "%nExample:%n  holdfast serve --data data")
final class ServeCommand implements Callable<Integer> {
    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The data directory, created if it is new.")
    private Path data = Path.of("");

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The binary port, or 0 for any free one. Default: ${DEFAULT-VALUE}.")
    private int port = 7411;

    @Option(
            names = "--durability",
            paramLabel = "sync|os",
            description = "Reply once on disk (the default), or once in the page cache.")
    private Durability durability = Durability.SYNC;

    @Option(
            names = "--memory-mb",
            paramLabel = "N",
            description = "The most memory for orders, keys and stock. Default: a third of the machine's.")
    private @Nullable Integer memoryMb;

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        try (HoldfastEngine engine = HoldfastEngine.open(data, options())) {
            HoldfastEngine.warmUp();
            InetSocketAddress address = Gateway.listen(engine.backend(), port, token(), GatewayLimits.DEFAULTS);
            ServerFile.write(data, address.getPort());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(engine)));
            announce("tcp://" + address.getAddress().getHostAddress() + ":" + address.getPort());
            engine.stopped().toCompletableFuture().join();
            return 0;
        } catch (CompletionException e) {
            throw new IOException("the engine stopped: " + e.getCause(), e);
        }
    }

    private EngineOptions options() {
        if (port < 0 || port > 0xFFFF) {
            throw new IllegalArgumentException("--port must be from 0 to 65535");
        }
        if (memoryMb != null && memoryMb < 1) {
            throw new IllegalArgumentException("--memory-mb must be at least 1");
        }
        EngineOptions options = EngineOptions.defaults().withDurability(durability);
        return memoryMb == null ? options : options.withMemoryBytes((long) memoryMb << 20);
    }

    private AdminToken token() throws IOException {
        Path file = AdminToken.file(data);
        if (!Files.exists(file)) {
            DurableFiles.replace(file, (AdminToken.generate() + "\n").getBytes(UTF_8));
        }
        return new AdminToken(Files.readString(file).strip());
    }

    private void announce(String url) {
        if (printer.isJson()) {
            printer.print(Json.MAPPER.createObjectNode().put("status", "ready").put("url", url));
        }
        printer.say("Holdfast is ready at %s. Its token is in %s.", url, AdminToken.file(data));
    }

    private void stop(HoldfastEngine engine) {
        try (engine) {
            // First, while the directory is still locked: afterwards the file could be the next server's.
            if (!engine.stopped().toCompletableFuture().isDone()) {
                ServerFile.delete(data);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
