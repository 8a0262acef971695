package io.holdfast.perf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Redis of our own, on loopback in a temporary folder, driven by its own C load generator. */
final class RedisPeer implements AutoCloseable {
    private static final long PLENTY = 1_000_000_000;
    private static final long START_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final int COMMAND_MINUTES = 5;

    private final Path folder = Files.createTempDirectory("holdfast-redis");
    private final String port;
    private final Process server;
    private final Thread stopOnExit;

    /** Operations a second, and their median latency. */
    record Speed(long perSecond, long p50Micros) {}

    private RedisPeer(boolean durable) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = Integer.toString(free.getLocalPort());
        }
        // Rewriting its log would slow Redis, and Holdfast does not rewrite its journal either.
        server = new ProcessBuilder(
                        "redis-server",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        port,
                        "--dir",
                        folder.toString(),
                        "--save",
                        "",
                        "--appendonly",
                        durable ? "yes" : "no",
                        "--appendfsync",
                        "always",
                        "--auto-aof-rewrite-percentage",
                        "0")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        stopOnExit = new Thread(server::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(stopOnExit);
    }

    static String version() throws IOException, InterruptedException {
        try {
            return run(List.of("redis-server", "--version")).replaceFirst("(?s).*v=(\\S+).*", "$1");
        } catch (IOException e) {
            throw new IOException(
                    "redis-server, redis-cli and redis-benchmark must be on the PATH; Debian's redis-server package has all three",
                    e);
        }
    }

    /** The same work as a reservation, with every write synced. */
    static Speed reserve(int connections, int inFlight, long requests) throws IOException, InterruptedException {
        try (RedisPeer redis = new RedisPeer(true)) {
            redis.awaitReady();
            redis.cli("hset", "stock", "onhand", Long.toString(PLENTY), "limit", "0", "sold", "0", "held", "0");
            // redis-benchmark puts 12 random digits in place of the marker, which makes a 16-character id.
            Speed speed =
                    redis.measure("reserve.lua", connections, inFlight, requests, "stock", "1", "ord-__rand_int__");
            checkDone(Long.parseLong(redis.cli("hget", "stock", "held")), requests);
            return speed;
        }
    }

    /** The usual recipe: one counter, and nothing on disk. */
    static Speed decrement(int connections, int inFlight, long requests) throws IOException, InterruptedException {
        try (RedisPeer redis = new RedisPeer(false)) {
            redis.awaitReady();
            redis.cli("set", "stock", Long.toString(PLENTY));
            Speed speed = redis.measure("decrement.lua", connections, inFlight, requests, "stock", "1");
            checkDone(PLENTY - Long.parseLong(redis.cli("get", "stock")), requests);
            return speed;
        }
    }

    /** A few random ids collide, and are answered as retries. */
    private static void checkDone(long units, long requests) throws IOException {
        if (units < requests * 0.99) {
            throw new IOException("Redis took " + units + " units for " + requests + " requests");
        }
    }

    private Speed measure(String script, int connections, int inFlight, long requests, String... arguments)
            throws IOException, InterruptedException {
        String sha;
        try (InputStream source = requireNonNull(RedisPeer.class.getResourceAsStream(script))) {
            sha = cli("script", "load", new String(source.readAllBytes(), UTF_8));
        }
        List<String> command = new ArrayList<>(List.of(
                "redis-benchmark",
                "-h",
                "127.0.0.1",
                "-p",
                port,
                "--csv",
                "-r",
                "2000000000",
                "-c",
                Integer.toString(connections),
                "-P",
                Integer.toString(inFlight),
                "-n",
                Long.toString(requests),
                "evalsha",
                sha,
                "1"));
        command.addAll(List.of(arguments));
        NamedCsvRecord row =
                CsvReader.builder().ofNamedCsvRecord(run(command)).iterator().next();
        return new Speed(
                Math.round(Double.parseDouble(row.getField("rps"))),
                Math.round(1000 * Double.parseDouble(row.getField("p50_latency_ms"))));
    }

    /** Watches the log rather than the port, so that it can never mistake another server for this one. */
    private void awaitReady() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + START_NANOS;
        while (!Files.readString(folder.resolve("log")).contains("Ready to accept connections")) {
            if (!server.isAlive() || System.nanoTime() - deadline > 0) {
                throw new IOException("Redis did not start: " + Files.readString(folder.resolve("log")));
            }
            Thread.sleep(20);
        }
    }

    private String cli(String... arguments) throws IOException, InterruptedException {
        return run(Stream.concat(Stream.of("redis-cli", "-h", "127.0.0.1", "-p", port), Stream.of(arguments))
                .toList());
    }

    private static String run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (!process.waitFor(COMMAND_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException(command.get(0) + " failed");
        }
        return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    }

    @Override
    public void close() throws IOException {
        server.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(stopOnExit);
        DurableFiles.deleteTree(folder);
    }
}
