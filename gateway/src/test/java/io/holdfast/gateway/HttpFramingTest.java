package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where requests and connections end. */
@Timeout(90)
class HttpFramingTest {
    private static final String HEADERS = " HTTP/1.1\r\nAuthorization: Bearer " + TestServer.TOKEN + "\r\n";
    private static final String HALT = "POST /v1/halt" + HEADERS;
    private static final String HEALTH = "GET /health HTTP/1.1\r\n\r\n";

    @TempDir
    Path directory;

    private TestServer server;

    private void start(Duration stallTimeout) throws IOException {
        server = new TestServer(directory, 0, new GatewayLimits(100, 64 << 20, stallTimeout));
    }

    @AfterEach
    void nothingWasHalted() {
        try (TestServer running = server) {
            assertThat(running.engine().reserve("last", OrderLine.of("mug", 1)).result())
                    .isEqualTo(Result.OK);
        }
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.httpPort());
        socket.setSoTimeout(30_000);
        return socket;
    }

    private String sendAndHalfClose(String requests) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static String post(String op, String body) {
        return "POST /v1/" + op + HEADERS + "Content-Length: " + body.length() + "\r\n\r\n" + body;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"sku\":\"cup\"}"})
    void aPostWithNoLengthIsRefusedAndEndsTheConnection(String body) throws IOException {
        start(Duration.ofHours(1));
        try (Socket socket = connect()) {
            socket.getOutputStream().write((HALT + "\r\n" + body).getBytes(UTF_8));
            BufferedReader reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));

            assertThat(reply.readLine()).isEqualTo("HTTP/1.1 411 Length Required");
            assertThat(reply.lines()).last().asString().contains("INVALID", "Content-Length");
        }
    }

    @Test
    void anEmptyBodyNeverStandsForEverything() throws IOException {
        start(Duration.ofHours(1));

        assertThat(sendAndHalfClose(post("halt", ""))).contains("400 Bad", "the body is empty");
        assertThat(sendAndHalfClose(HALT + "Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n"))
                .contains("the body is empty");
        assertThat(sendAndHalfClose(post("snapshot", ""))).contains("200 OK");
    }

    @Test
    void aClientThatHalfClosesGetsAllItsReplies() throws IOException {
        start(Duration.ofHours(1));
        String orders = IntStream.range(0, 50)
                .mapToObj(
                        i -> post("reserve", "{\"order\":\"" + i + "\",\"lines\":[{\"sku\":\"mug\",\"quantity\":1}]}"))
                .collect(joining());

        assertThat(sendAndHalfClose(orders).lines().filter(line -> line.contains("HELD")))
                .hasSize(50);
        assertThat(sendAndHalfClose("GET /openapi.json HTTP/1.1\r\n\r\n")).endsWith("}\n");
        assertThat(sendAndHalfClose("GET /openapi.json HTTP/1.1\r\n\r\nnonsense\r\n\r\n"))
                .contains("}\nHTTP/1.1 400");
        assertThat(sendAndHalfClose("")).isEmpty();
    }

    @Test
    void aRequestThatAHalfCloseCutsShortIsNotRun() throws IOException {
        start(Duration.ofHours(1));
        for (String request :
                List.of(post("halt", "{} "), HALT + "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n")) {
            for (int cut = 1; cut < request.length(); cut++) {
                assertThat(sendAndHalfClose(request.substring(0, cut)))
                        .as("cut at %d", cut)
                        .doesNotContain("200 OK");
            }
        }
    }

    @Test
    void aConnectionWithNoTokenIsClosedHoweverBusyItIs() throws IOException {
        start(Duration.ofMillis(500));
        try (Socket socket = connect()) {
            assertThatThrownBy(() -> {
                        for (int request = 0; request < 1000; request++) {
                            socket.getOutputStream().write(HEALTH.getBytes(UTF_8));
                            socket.getInputStream()
                                    .skipNBytes(socket.getInputStream().available());
                            Thread.sleep(20);
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
    }
}
