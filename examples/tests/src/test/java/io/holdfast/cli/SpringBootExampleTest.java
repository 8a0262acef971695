package io.holdfast.cli;

import static io.holdfast.cli.SharedServer.ADMIN;
import static io.holdfast.cli.SharedServer.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The application's own jar, and so the Netty and Jackson that Spring Boot chooses. */
@Timeout(120)
class SpringBootExampleTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static Process application;
    private static String url;

    @BeforeAll
    @Timeout(120)
    static void start() throws IOException {
        ProcessBuilder shop = Program.java(
                "-jar",
                "../spring-boot/target/shop.jar",
                "--server.port=0",
                "--holdfast.host=127.0.0.1",
                "--holdfast.port=" + SharedServer.port());
        shop.environment().put("HOLDFAST_TOKEN", ADMIN.createToken("spring-shop", Role.CHECKOUT));
        application = shop.redirectErrorStream(true).start();
        url = application
                .inputReader()
                .lines()
                .peek(System.out::println)
                .map(Pattern.compile("Tomcat started on port (\\d+)")::matcher)
                .filter(Matcher::find)
                .map(started -> "http://127.0.0.1:" + started.group(1))
                .findFirst()
                .orElseThrow(() -> new AssertionError("it did not start; see this test's output"));
    }

    @AfterAll
    static void stop() {
        application.destroyForcibly().onExit().join();
    }

    /** The status, and then the body. */
    private static String send(String method, String path, String json) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')))
                .build();
        HttpResponse<String> response =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        return response.statusCode() + " " + response.body().replace('"', '\'');
    }

    @Test
    void ordersAreHeldPaidRefusedAndCancelled() {
        ADMIN.receive("bowls", "bowl", 3).value();

        assertThat(send("PUT", "/orders/S1", "{'sku':'bowl','quantity':2}"))
                .startsWith("200")
                .contains("'state':'HELD'", "'deadline':'20");
        assertThat(send("PUT", "/orders/S1/payment", "")).contains("'state':'CONFIRMED'");
        assertThat(send("PUT", "/orders/S2", "{'sku':'bowl','quantity':2}"))
                .startsWith("409")
                .contains("OUT_OF_STOCK");
        assertThat(send("PUT", "/orders/S3", "{'sku':'bowl','quantity':1}")).startsWith("200");
        assertThat(send("DELETE", "/orders/S3", "")).contains("'released':1");

        assertThat(send("GET", "/stock/bowl", "")).contains("'available':1");
        assertThat(ADMIN.getStock("bowl").value())
                .extracting(Stock::held, Stock::committed)
                .containsExactly(0L, 2L);
    }

    @Test
    void badInputIsTheCallersFault() {
        assertThat(send("PUT", "/orders/S4", "{'sku':'bowl','quantity':0}"))
                .startsWith("400")
                .contains("quantity");
        assertThat(send("PUT", "/orders/S4", "{'quantity':1}")).startsWith("400");
        assertThat(send("GET", "/stock/nothing", "")).startsWith("404");
    }

    @Test
    void healthFollowsTheServer() throws IOException {
        Program.whileStopped(
                SERVER,
                () -> assertThat(send("GET", "/actuator/health", ""))
                        .startsWith("503")
                        .contains("no answer from"));

        assertThat(send("GET", "/actuator/health", "")).startsWith("200").contains("'halted':false");
    }
}
