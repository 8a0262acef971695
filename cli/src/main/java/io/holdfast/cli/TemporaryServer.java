package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.holdfast.client.ClientOptions;
import io.holdfast.perf.Comparison;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code holdfast serve} in a process of its own, on a temporary directory. Neither outlives this process. */
final class TemporaryServer implements Comparison.Server {
    private final Path data;
    private final ScratchDirectory scratch;
    private final Consumer<ProcessBuilder> adjustment;
    private final List<String> listen;
    private volatile @Nullable Process process;
    private volatile boolean killed;
    private @Nullable ClientOptions options;

    private TemporaryServer(Path data, List<String> listen, Consumer<ProcessBuilder> adjustment) {
        this.data = data;
        this.listen = listen;
        this.adjustment = adjustment;
        scratch = new ScratchDirectory(data, this::kill);
    }

    static TemporaryServer start() throws IOException {
        return startOn(Files.createTempDirectory("holdfast"));
    }

    /** The directory is deleted with the server. */
    static TemporaryServer startOn(Path data) throws IOException {
        return startOn(data, builder -> {});
    }

    /** {@code adjustment} sees the command before each start. */
    static TemporaryServer startOn(Path data, Consumer<ProcessBuilder> adjustment) throws IOException {
        return new TemporaryServer(data, ports(0), adjustment).started();
    }

    /** {@code listen} are options of {@code serve}. It logs errors alone, since a demo's troubles are staged. */
    static TemporaryServer listening(List<String> listen) throws IOException {
        return new TemporaryServer(
                        Files.createTempDirectory("holdfast"),
                        listen,
                        builder -> builder.command().add("--log-level=error"))
                .started();
    }

    private TemporaryServer started() throws IOException {
        launch();
        awaitReady();
        return this;
    }

    private static List<String> ports(int port) {
        return List.of("--port", Integer.toString(port), "--http-port", "0");
    }

    /** This program again, with the same JVM and its options. */
    static ProcessBuilder holdfast(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        // The settings of a real server could open this one to the network, or spare a benchmark its syncs.
        builder.environment().keySet().removeIf(name -> name.startsWith(ConfigVariables.PREFIX));
        builder.environment().put("HOLDFAST_LOG_LEVEL", "warn");
        return builder;
    }

    Path data() {
        return data;
    }

    @Override
    public ClientOptions options() {
        return requireNonNull(options);
    }

    @Override
    public long pid() {
        return requireNonNull(process).pid();
    }

    /** Whether it has ended by itself. */
    boolean hasStopped() {
        return !requireNonNull(process).isAlive() && !killed;
    }

    /** Ends the process as {@code kill -9} does, with no chance to tidy up. */
    void kill() {
        killed = true;
        Process running = process;
        if (running != null) {
            running.destroyForcibly().onExit().join();
        }
    }

    /** Starts a killed server again on its port, where its clients will look for it. */
    void restart() throws IOException {
        launch();
        awaitReady();
    }

    Process launch() throws IOException {
        ProcessBuilder builder = holdfast("serve", "--data", data.toString());
        builder.command()
                .addAll(options == null ? listen : ports(options.address().getPort()));
        adjustment.accept(builder);
        Process started = builder.start();
        process = started;
        killed = false;
        return started;
    }

    void awaitReady() throws IOException {
        if (requireNonNull(process).inputReader(UTF_8).lines().noneMatch(line -> line.contains("ready"))) {
            throw new IOException("the server did not start");
        }
        options = ServerFile.require(data);
    }

    @Override
    public void close() {
        scratch.close();
    }
}
