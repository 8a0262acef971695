package io.holdfast.perf;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Holdfast and Redis in turn, on fresh servers, as the median of three. A figure means little without its peer's. */
public final class Comparison {
    private static final int ROUNDS = 3;
    private static final Duration WARM_UP = Duration.ofSeconds(8);
    private static final List<Shape> SHAPES = List.of(
            new Shape(8, 1024, 10_000_000, 300_000),
            new Shape(16, 64, 6_000_000, 300_000),
            new Shape(50, 1, 500_000, 150_000),
            new Shape(1, 1, 50_000, 25_000));

    /** A fresh Holdfast server in a process of its own. */
    public interface Server extends Closeable {
        ClientOptions options();

        long pid();
    }

    /** Starts servers. */
    @FunctionalInterface
    public interface Servers {
        Server start() throws IOException;
    }

    /** One shape of load. Each ratio is Holdfast's rate over that Redis script's. */
    public record Row(
            int connections,
            int inFlight,
            long perSecond,
            long p50Micros,
            long p99Micros,
            long redisPerSecond,
            long redisP50Micros,
            double ratio,
            long recipePerSecond,
            double recipeRatio) {}

    /** The memory figures are per live one-line order, after the largest run: the tables', and the whole process's. */
    public record Report(
            String redisVersion,
            List<Row> rows,
            Floor floor,
            long stateBytesPerOrder,
            @Nullable Long residentBytesPerOrder) {}

    /** The request counts make each run last a few seconds. */
    private record Shape(int connections, int inFlight, long requests, long redisRequests) {}

    private final Servers servers;
    private final double scale;
    private final Consumer<String> progress;
    private long mostOrders;
    private long stateBytesPerOrder;
    private @Nullable Long residentBytesPerOrder;

    private Comparison(Servers servers, double scale, Consumer<String> progress) {
        this.servers = servers;
        this.scale = scale;
        this.progress = progress;
    }

    /** {@code scale} multiplies the length of every run. */
    public static Report run(Servers servers, double scale, Consumer<String> progress)
            throws IOException, InterruptedException {
        String version = RedisPeer.version();
        Comparison comparison = new Comparison(servers, scale, progress);
        List<Row> rows = new ArrayList<>();
        for (Shape shape : SHAPES) {
            rows.add(comparison.compare(shape));
        }
        return new Report(
                version, rows, Floor.measure(), comparison.stateBytesPerOrder, comparison.residentBytesPerOrder);
    }

    private Row compare(Shape shape) throws IOException, InterruptedException {
        List<Measurement> own = new ArrayList<>();
        List<RedisPeer.Speed> same = new ArrayList<>();
        List<RedisPeer.Speed> recipe = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            same.add(RedisPeer.reserve(shape.connections(), shape.inFlight(), scaled(shape.redisRequests())));
            recipe.add(RedisPeer.decrement(shape.connections(), shape.inFlight(), scaled(2 * shape.redisRequests())));
            own.add(measure(shape));
            progress.accept(String.format(
                    Locale.ROOT,
                    "%d x %d, round %d: Holdfast %,d/s, Redis %,d/s, the recipe %,d/s",
                    shape.connections(),
                    shape.inFlight(),
                    round + 1,
                    own.get(round).perSecond(),
                    same.get(round).perSecond(),
                    recipe.get(round).perSecond()));
        }
        long perSecond = median(own, Measurement::perSecond);
        long redis = median(same, RedisPeer.Speed::perSecond);
        long usual = median(recipe, RedisPeer.Speed::perSecond);
        return new Row(
                shape.connections(),
                shape.inFlight(),
                perSecond,
                median(own, Measurement::p50Micros),
                median(own, Measurement::p99Micros),
                redis,
                median(same, RedisPeer.Speed::p50Micros),
                ratio(perSecond, redis),
                usual,
                ratio(perSecond, usual));
    }

    private Measurement measure(Shape shape) throws IOException, InterruptedException {
        try (Server server = servers.start();
                Holdfast shop = HoldfastClient.connect(server.options())) {
            Load load = new Load(shape.connections(), shape.inFlight(), scaled(shape.requests()), WARM_UP);
            Measurement measurement = LoadGenerator.run(server.options(), Workload.HOT, load);
            long held = shop.getStock("bench-hot").value().held();
            if (held != measurement.acknowledged() || !measurement.refused().isEmpty()) {
                throw new IOException("Holdfast holds " + held + " units after " + measurement);
            }
            if (held > mostOrders) {
                mostOrders = held;
                stateBytesPerOrder = shop.getStatus().value().memoryBytes() / held;
                residentBytesPerOrder = residentBytes(server.pid())
                        .mapToObj(bytes -> bytes / held)
                        .findFirst()
                        .orElse(null);
            }
            return measurement;
        }
    }

    /** Known on Linux alone. */
    private static LongStream residentBytes(long pid) throws IOException {
        Path status = Path.of("/proc", Long.toString(pid), "status");
        List<String> lines = Files.exists(status) ? Files.readAllLines(status) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith("RssAnon:"))
                .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")));
    }

    private long scaled(long requests) {
        return Math.max(Math.round(requests * scale), 1);
    }

    private static <T> long median(List<T> runs, ToLongFunction<T> figure) {
        return runs.stream().mapToLong(figure).sorted().toArray()[runs.size() / 2];
    }

    private static double ratio(long own, long peer) {
        return Math.floor(100.0 * own / peer) / 100;
    }
}
