package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The guide's steps as they are printed, there and back, between a real Redis and a real server. */
@Timeout(240)
class FromRedisTest {
    private static final String RESERVE = Page.ROOT
            .resolve("perf/src/main/resources/io/holdfast/perf/reserve.lua")
            .toString();
    private static final String ODD = "tea, \"green\"";
    private static final List<String> SKUS = List.of("mug", ODD, "0077", "console", "oversold");

    @TempDir
    private Path folder;

    private Process redisServer;
    private TemporaryServer server;
    private Holdfast shop;
    private int database;

    @BeforeEach
    void start() throws IOException {
        Files.createSymbolicLink(folder.resolve("examples"), Page.ROOT.resolve("examples"));
        redisServer = new ProcessBuilder("redis-server", "--port", "0", "--unixsocket", "redis.sock", "--save", "")
                .directory(folder.toFile())
                .start();
        assertThat(redisServer.inputReader().lines().anyMatch(line -> line.contains("eady to accept")))
                .isTrue();
        server = TemporaryServer.startOn(folder.resolve("data"));
        shop = HoldfastClient.connect(server.options());
    }

    @AfterEach
    void stop() {
        redisServer.destroyForcibly().onExit().join();
        shop.close();
        server.close();
    }

    @Test
    void liveOrdersMoveToHoldfastAndBack() throws IOException {
        Page guide = Page.read("from-redis.md");
        sellInRedis();

        Files.createSymbolicLink(folder.resolve("shadow"), SharedServer.SERVER.data());
        run("data=shadow\n" + guide.scripts("Copy the state").get(0));
        shadowTwoDisagreements(SharedServer.ADMIN);

        shop.createToken("web-shop", Role.CHECKOUT);
        run(guide.scripts("Cut over").get(0));
        assertThat(reserve("too-late", "mug", 1)).contains("NOREPLICAS");
        run(guide.scripts("Copy the state").get(0));
        run(guide.scripts("Check").get(0));

        assertEqualStock(shop);
        assertThat(shop.getStock("mug").value())
                .extracting(Stock::onHand, Stock::held, Stock::committed)
                .containsExactly(96L, 2L, 3L);
        assertThat(shop.getStock("console").value().watermark()).isEqualTo(3);
        assertThat(shop.listPending().value().orders())
                .singleElement()
                .asString()
                .contains("1007");
        assertThat(shop.confirm("1003").result()).isEqualTo(Result.UNKNOWN_ORDER);

        run(guide.scripts("Cut over").get(1));
        assertThat(shop.getOrder("1001").value().state()).isEqualTo(OrderState.CONFIRMED);
        assertThat(Program.run(shell(guide.scripts("Check").get(0))).out()).contains("ORDER_STATUS", "1001");

        shop.ship("parcel", "1002").value();
        shop.reserve("2001", OrderLine.of("mug", 7)).value();
        run(guide.scripts("The way back").get(0));
        database = 1;

        assertEqualStock(shop);
        assertThat(redis("hmget", "stock:mug", "onhand", "sold", "held")).isEqualTo("93 2 7");
        assertThat(Long.parseLong(redis("zscore", "deadlines", "2001")))
                .isEqualTo(shop.getOrder("2001").value().deadline().getEpochSecond());
        assertThat(List.of(reserve("1002", "mug", 3), reserve("3001", "mug", 85), reserve("3002", "mug", 84)))
                .containsExactly("2", "0", "1");
    }

    private void sellInRedis() throws IOException {
        for (String sku : SKUS) {
            redis("hset", "stock:" + sku, "onhand", "100", "limit", "0", "sold", "0", "held", "0");
        }
        redis("hset", "stock:console", "limit", "10");
        assertThat(List.of(
                        reserve("1001", "mug", 2),
                        reserve("1002", "mug", 3),
                        reserve("1003", "mug", 4),
                        reserve("1004", ODD, 5),
                        reserve("1005", "0077", 100),
                        reserve("1006", "console", 103),
                        reserve("1007", "oversold", 6)))
                .containsOnly("1");
        // 1002 is paid and 1003 has shipped; a recount has left too little for 1007.
        redis("hset", "o:1002", "st", "2");
        redis("hset", "o:1003", "st", "3");
        redis("hset", "stock:mug", "held", "2", "sold", "7");
        redis("hset", "stock:oversold", "onhand", "4");
    }

    /** Holdfast is made to differ by a halt, and Redis by a figure that is then put back. */
    private void shadowTwoDisagreements(Holdfast shadow) throws IOException {
        Reserve accepted = Reserve.of("1008", OrderLine.of(ODD, 1));
        shadow.halt(Halt.of().withSku(ODD)).value();
        assertThat(reserve("1008", ODD, 1)).isEqualTo("1");
        assertThat(shadow.reserve(accepted).isOk()).isFalse();
        shadow.reserve(accepted.withForce(true)).value();
        shadow.resume(Resume.of().withSku(ODD)).value();

        redis("hset", "stock:console", "limit", "0");
        assertThat(reserve("1009", "console", 1)).isEqualTo("0");
        shadow.reserve("1009", OrderLine.of("console", 1)).value();
        shadow.cancel("1009").value();
        redis("hset", "stock:console", "limit", "10");

        assertEqualStock(shadow);
    }

    private void assertEqualStock(Holdfast store) throws IOException {
        for (String sku : SKUS) {
            long[] figures = Stream.of(redis("hmget", "stock:" + sku, "onhand", "limit", "sold", "held")
                            .split(" "))
                    .mapToLong(Long::parseLong)
                    .toArray();
            assertThat(store.getStock(sku).value())
                    .as(sku)
                    .extracting(Stock::available, Stock::held)
                    .containsExactly(Math.max(0, figures[0] + figures[1] - figures[2] - figures[3]), figures[3]);
        }
    }

    private String reserve(String order, String sku, int units) throws IOException {
        return redis("--eval", RESERVE, "stock:" + sku, ",", Integer.toString(units), order);
    }

    private String redis(String... words) throws IOException {
        ProcessBuilder cli = new ProcessBuilder("redis-cli", "-s", "redis.sock", "-n", Integer.toString(database));
        cli.command().addAll(List.of(words));
        return String.join(" ", Program.output(cli.directory(folder.toFile())));
    }

    private void run(String script) throws IOException {
        Program.output(shell(script));
    }

    /** In which the guide's two programs and its address lead to this test's servers. */
    private ProcessBuilder shell(String script) throws IOException {
        String url = ServerFile.read(server.data()).orElseThrow().httpUrl();
        ProcessBuilder shell =
                new ProcessBuilder("bash", "-eu", "-c", """
                java=("$@")
                data=data
                holdfast() { "${java[@]}" "$@"; }
                redis-cli() { command redis-cli -s redis.sock "$@"; }
                """ + script.replace("http://localhost:7412", url), "guide");
        shell.command()
                .addAll(Program.java(
                                "@" + Page.ROOT.resolve("config/jvm.options"),
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName())
                        .command());
        return shell.directory(folder.toFile());
    }
}
