package io.holdfast.cli;

import io.holdfast.engine.Durability;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.GatewayLimits;
import io.holdfast.gateway.binary.BinaryDoor;
import io.holdfast.gateway.http.HttpDoor;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.webhook.Webhooks;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs an engine behind its doors until it is told to stop, or a fault stops it. */
@Command(
        name = "serve",
        description = "Runs the server, on loopback unless told otherwise. Its first start writes DIR/admin.token.",
        footer = "%nExample:%n  holdfast serve --data data",
        sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(ServeCommand.class);

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The data directory, created if it is new.")
    private Path data = Path.of("");

    @Mixin
    private ListenOptions listen = new ListenOptions();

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

    @Option(
            names = "--log-level",
            paramLabel = "LEVEL",
            description = "How much to log: error, warn, info (the default) or debug.")
    private Logs.Detail logLevel = Logs.Detail.INFO;

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        EngineOptions options = options();
        ListenOptions.Endpoints endpoints = listen.resolve();
        Logs.show(logLevel);
        LOG.info(
                "Starting {} on {}: process {}, Java {}, durability {}, {} MiB for state.",
                new Main.Version().getVersion()[0],
                data.toAbsolutePath(),
                ProcessHandle.current().pid(),
                Runtime.version(),
                durability,
                options.memoryBytes() >> 20);
        // A second server would otherwise be told only that its port is taken.
        if (Files.isDirectory(data) && DirectoryLock.isHeld(data)) {
            throw new IOException(data + " is in use by another engine");
        }
        try (HttpDoor http = HttpDoor.listen(endpoints.http(), GatewayLimits.DEFAULTS);
                HoldfastEngine engine = HoldfastEngine.open(data, options);
                Webhooks webhooks = Webhooks.start(engine, data, DurableFiles.REAL::replace, Webhooks.FIRST_BACK_OFF)) {
            engine.employ(webhooks);
            HoldfastEngine.warmUp();
            AdminToken.ensure(data, engine);
            InetSocketAddress binary = BinaryDoor.listen(
                    engine.backend(), endpoints.binary(), GatewayLimits.DEFAULTS, http.binaryTraffic());
            ServerFile file = ServerFile.of(
                    binary, http.address().getPort(), endpoints.binary().tls());
            file.write(data);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(engine, http, webhooks)));
            http.offer(ServerTasks.of(engine, data));
            http.serve(engine.backend());
            announce(file);
            engine.stopped().toCompletableFuture().join();
            return 0;
        } catch (CompletionException e) {
            throw new IOException("the engine stopped: " + e.getCause(), e);
        }
    }

    private EngineOptions options() {
        if (memoryMb != null && memoryMb < 1) {
            throw new IllegalArgumentException("--memory-mb must be at least 1");
        }
        EngineOptions options = EngineOptions.defaults().withDurability(durability);
        return memoryMb == null ? options : options.withMemoryBytes((long) memoryMb << 20);
    }

    private void announce(ServerFile file) {
        if (printer.isJson()) {
            printer.print(
                    Json.object().put("status", "ready").put("url", file.url()).put("httpUrl", file.httpUrl()));
        }
        printer.say(
                "Holdfast is ready at %s. For the console, open %s and paste the token from %s.",
                file.url(), file.httpUrl(), AdminToken.file(data));
    }

    /** Left alone, the JVM would exit with 143 after a SIGTERM, which a supervisor takes for a failure. */
    private void stop(HoldfastEngine engine, HttpDoor http, Webhooks webhooks) {
        try (http;
                engine;
                webhooks) {
            // First, while the directory is still locked: afterwards the file could be the next server's.
            if (!engine.stopped().toCompletableFuture().isDone()) {
                ServerFile.delete(data);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        boolean failed = engine.stopped().toCompletableFuture().isCompletedExceptionally();
        if (!failed) {
            LOG.info("Stopped. Every command that was answered is on disk.");
        }
        Runtime.getRuntime().halt(failed ? 1 : 0);
    }
}
