package io.holdfast.cli;

import static java.util.Objects.requireNonNull;

import io.holdfast.cli.demo.LiveSale;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.Stock;
import io.holdfast.replay.Verification;
import io.holdfast.replay.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A flash sale with a crash in it. Every figure that it prints is counted from replies or read from the store. */
@Command(
        name = "demo",
        description = "Has 5,000 buyers race over TCP for 100 units, kills the server, and checks the books.",
        footer = "%nExamples:%n  holdfast demo%n  holdfast demo --serve",
        sortOptions = false)
final class DemoCommand implements Callable<Integer> {
    private static final String SKU = "limited-sneaker";
    private static final int UNITS = 100;
    private static final int BUYERS = 5000;
    private static final int CONNECTIONS = 50;
    private static final String LISTEN = "listen";

    @Option(
            names = "--serve",
            description =
                    "Instead, keep a temporary server busy with a sale until Ctrl-C, and print a link to its console.")
    private boolean serve;

    @Mixin(name = LISTEN)
    private ListenOptions listen = new ListenOptions();

    @Mixin
    private Printer printer = new Printer();

    @Spec
    private @Nullable CommandSpec spec;

    private final List<Holdfast> checkouts = new ArrayList<>();

    private record Outcome(
            int buyers,
            int units,
            long won,
            long soldOut,
            long recognised,
            long wonOnRetry,
            long sold,
            long available,
            long events,
            boolean balanced) {
        boolean isRight() {
            return won == units
                    && soldOut == buyers - units
                    && recognised == units
                    && wonOnRetry == 0
                    && sold == units
                    && available == 0
                    && balanced;
        }
    }

    @Override
    public Integer call() throws IOException {
        if (serve) {
            // A wrong option is this command's error, not that of a server that did not start.
            listen.resolve();
            serveUntilStopped();
            throw new IOException("the server has stopped");
        } else if (!listenArguments().isEmpty()) {
            throw new IllegalArgumentException("the options that say where to listen are for --serve");
        }
        try (TemporaryServer server = TemporaryServer.start()) {
            printer.say("Started a server (process %d) on a temporary directory.", server.pid());
            for (int i = 0; i < CONNECTIONS; i++) {
                checkouts.add(HoldfastClient.connect(server.options()));
            }
            Outcome outcome = run(server, checkouts.get(0));
            if (printer.isJson()) {
                printer.print(Json.of(outcome));
            }
            return outcome.isRight() ? 0 : 1;
        } finally {
            checkouts.forEach(Holdfast::close);
        }
    }

    private void serveUntilStopped() throws IOException {
        try (TemporaryServer server = TemporaryServer.listening(listenArguments());
                Holdfast admin = HoldfastClient.connect(server.options());
                LiveSale sale = new LiveSale(admin, server.options())) {
            announce(server.data(), admin.createToken("demo-operator", Role.OPERATOR));
            sale.play(() -> !server.hasStopped());
        }
    }

    private void announce(Path data, String token) throws IOException {
        ServerFile file = ServerFile.read(data).orElseThrow(() -> new IOException("the server did not start"));
        String link = file.httpUrl() + "/#token=" + token;
        if (printer.isJson()) {
            printer.print(Json.object()
                    .put("status", "ready")
                    .put("url", file.url())
                    .put("httpUrl", file.httpUrl())
                    .put("token", token)
                    .put("signIn", link)
                    .put("data", data.toString()));
        }
        printer.say("A sale is running. Open the console as its operator:%n%n  %s%n", link);
        printer.say("Other commands reach it with --data %s. Ctrl-C stops it and deletes that.", data);
    }

    private List<String> listenArguments() {
        CommandSpec command = requireNonNull(spec);
        return requireNonNull(command.mixins().get(LISTEN)).options().stream()
                .flatMap(option ->
                        option.originalStringValues().stream().map(value -> option.longestName() + "=" + value))
                .toList();
    }

    private Outcome run(TemporaryServer server, Holdfast shop) throws IOException {
        shop.receive("delivery-1", SKU, UNITS).value();
        printer.say("%,d buyers race for %d units over %d TCP connections.", BUYERS, UNITS, CONNECTIONS);
        List<Reply<Reservation>> first = race();
        IntStream.range(0, BUYERS)
                .filter(buyer -> first.get(buyer).isOk())
                .forEach(buyer -> shop.confirm(order(buyer)).value());
        long won = count(first, Reply::isOk);
        long soldOut = count(first, reply -> reply.result() == Result.OUT_OF_STOCK);
        printer.say("  %d reserved and paid; %,d were told it is sold out.", won, soldOut);

        server.kill();
        server.restart();
        printer.say("Killed the server with SIGKILL. A new one (process %d) recovered from the journal.", server.pid());
        List<Reply<Reservation>> again = race();
        long recognised = count(again, Reply::duplicate);
        long wonOnRetry = count(again, reply -> reply.isOk() && !reply.duplicate());
        printer.say(
                "Every buyer tries again: %d are recognised as repeats, and %d get a new unit.",
                recognised, wonOnRetry);

        Stock stock = shop.getStock(SKU).value();
        Verification check = Verifier.verifyAgainst(server.data(), shop);
        printer.say("%nSold %d of %d; %d available.", stock.committed(), stock.onHand(), stock.available());
        printer.say(
                check.isSound()
                        ? "The books balance: %,d events replayed give the live state, byte for byte."
                        : "After %,d events the books do NOT balance: %s",
                check.events(),
                check.problems());
        return new Outcome(
                BUYERS,
                UNITS,
                won,
                soldOut,
                recognised,
                wonOnRetry,
                stock.committed(),
                stock.available(),
                check.events(),
                check.isSound());
    }

    private List<Reply<Reservation>> race() {
        List<CompletableFuture<Reply<Reservation>>> replies = IntStream.range(0, BUYERS)
                .mapToObj(buyer -> checkouts
                        .get(buyer % CONNECTIONS)
                        .submit(Reserve.of(order(buyer), OrderLine.of(SKU, 1)).withBuyer("buyer-" + buyer)))
                .toList();
        return replies.stream().map(CompletableFuture::join).toList();
    }

    private static String order(int buyer) {
        return "order-" + buyer;
    }

    private static long count(List<Reply<Reservation>> replies, Predicate<Reply<Reservation>> condition) {
        return replies.stream().filter(condition).count();
    }
}
