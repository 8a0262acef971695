package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.http.HttpDoor;
import io.holdfast.gateway.http.Task;
import io.holdfast.gateway.http.TaskSpace;
import io.holdfast.gateway.http.Tasks;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.Role;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The door's side of tasks, over bare sockets. */
@Timeout(60)
class TaskTest {
    private static final int MAX_BYTES = 3 << 20;
    private static final String POST = "POST /v1/echo HTTP/1.1\r\nAuthorization: Bearer secret\r\n";

    @TempDir
    static Path directory;

    private static final Semaphore ENTERED = new Semaphore(0);
    private static final Semaphore GO_ON = new Semaphore(0);
    private static HoldfastEngine engine;
    private static HttpDoor door;

    @BeforeAll
    static void start() throws IOException {
        engine = HoldfastEngine.open(directory.resolve("data"));
        engine.grantToken("writer", Role.WAREHOUSE, AccessTokens.sha256("secret"))
                .value();
        engine.grantToken("reader", Role.VIEWER, AccessTokens.sha256("viewer")).value();
        List<Task.Parameter> parameters = List.of(new Task.Parameter("then", "string", "What else to do."));
        Task echo = new Task(
                "echo",
                "Sends the body back.",
                Set.of(Role.WAREHOUSE),
                1,
                MAX_BYTES,
                "text/plain",
                parameters,
                TaskTest::echo);
        door = HttpDoor.listen(Endpoint.loopback(0), new GatewayLimits(64, 16 << 20, Duration.ofSeconds(1)));
        door.offer(new Tasks(TaskSpace.create(directory.resolve("scratch"), 0), List.of(echo)));
        door.serve(engine.backend());
    }

    @AfterAll
    static void stop() {
        engine.close();
        door.close();
    }

    /** Whatever a test did, the one place is free again and no file is left. */
    @AfterEach
    void nothingIsKept() throws IOException {
        String answer;
        do {
            answer = ask(POST + "Content-Length: 2\r\n\r\nok");
        } while (answer.contains("is busy"));
        assertThat(answer).startsWith("HTTP/1.1 200").endsWith("\r\n\r\nok");
        assertThat(directory.resolve("scratch")).isEmptyDirectory();
    }

    private static boolean echo(Task.Assignment assignment, OutputStream reply) throws IOException {
        Files.copy(assignment.body(), reply);
        switch (assignment.parameters().getOrDefault("then", "")) {
            case "wait" -> {
                ENTERED.release();
                GO_ON.acquireUninterruptibly();
            }
            case "halt" -> assignment.caller().call(Halt.of()).value();
            case "object" -> throw new IllegalArgumentException("not like that");
            case "break" -> throw new IOException("/a/private/path is unreadable");
            default -> {}
        }
        return !assignment.parameters().containsValue("fail");
    }

    private static Socket send(String request) throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), door.address().getPort());
        socket.getOutputStream().write(request.getBytes(ISO_8859_1));
        return socket;
    }

    private static String answerTo(Socket socket) throws IOException {
        try (socket) {
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
        }
    }

    private static String ask(String request) throws IOException {
        return answerTo(send(request));
    }

    private static String chunked(String body) {
        return POST + "Transfer-Encoding: chunked\r\n\r\n" + Integer.toHexString(body.length()) + "\r\n" + body
                + "\r\n0\r\n\r\n";
    }

    /** The door has taken the request once it asks for the body. */
    private static Socket beginUpload() throws IOException {
        Socket socket = send(POST + "Expect: 100-continue\r\nContent-Length: 100\r\n\r\n");
        assertThat(new String(socket.getInputStream().readNBytes(25), ISO_8859_1))
                .isEqualTo("HTTP/1.1 100 Continue\r\n\r\n");
        socket.getOutputStream().write("half".getBytes(ISO_8859_1));
        return socket;
    }

    @Test
    void aBodyOfTheLargestSizePassesWholeAndOneByteMoreIsRefused() throws IOException {
        byte[] bytes = new byte[MAX_BYTES];
        new Random(3).nextBytes(bytes);
        String body = new String(bytes, ISO_8859_1);

        assertThat(ask(POST + "Content-Length: " + MAX_BYTES + "\r\n\r\n" + body)
                        .endsWith("\r\n\r\n" + body))
                .isTrue();
        assertThat(ask(chunked(body)).endsWith("\r\n\r\n" + body)).isTrue();
        assertThat(ask(chunked(body + "x"))).startsWith("HTTP/1.1 413").contains("larger than 3 MiB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST /v1/echo               | wrong  | 5       | 401 | wrong or revoked
            POST /v1/echo               | viewer | 5       | 403 | needs one of the roles WAREHOUSE
            POST /v1/echo               | secret | 3145729 | 413 | larger than 3 MiB
            PUT /v1/echo                | secret | 5       | 405 | allow: POST
            POST /v1/echo?than=x        | secret | 5       | 400 | the parameters are then
            POST /v1/echo?then=a&then=b | secret | 5       | 400 | more than once
            """)
    void theHeadAloneIsRefused(String line, String token, int length, int status, String cause) throws IOException {
        assertThat(ask(line + " HTTP/1.1\r\nAuthorization: Bearer " + token
                        + "\r\nExpect: 100-continue\r\nContent-Length: " + length + "\r\n\r\n"))
                .startsWith("HTTP/1.1 " + status)
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"fail, 409, body", "object, 400, not like that", "halt, 403, FORBIDDEN", "break, 503, log says why"})
    void whatTheWorkMeetsIsAnswered(String then, int status, String cause) throws IOException {
        assertThat(ask(POST.replace("echo", "echo?then=" + then) + "Content-Length: 4\r\n\r\nbody"))
                .startsWith("HTTP/1.1 " + status)
                .contains(cause)
                .doesNotContain("private");
    }

    @Test
    void whileOneRunsAnotherIsRefusedAndCommandsAreAnswered() throws Exception {
        Socket first = send(POST.replace("echo", "echo?then=wait") + "Content-Length: 5\r\n\r\nfirst");
        ENTERED.acquire();

        assertThat(ask(chunked("x".repeat(2 << 20)))).startsWith("HTTP/1.1 503").contains("it takes 1 at a time");
        assertThat(new Web(door.address().getPort(), "viewer")
                        .get("/v1/get-status")
                        .result())
                .isEqualTo("OK");
        GO_ON.release();
        assertThat(answerTo(first)).endsWith("first");
    }

    @Test
    void aBodyThatIsCutShortIsNeverRun() throws IOException {
        assertThat(answerTo(beginUpload())).isEmpty();
        assertThat(ask(POST + "Transfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n"))
                .doesNotContain("half");
        assertThat(ask(POST + "Transfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\nzz\r\n"))
                .startsWith("HTTP/1.1 400");
        assertThat(ask(POST + "\r\n")).startsWith("HTTP/1.1 411");
    }

    @Test
    void anUploadIsPrivateAndGoesWithAClientThatResetsOrStalls() throws IOException {
        try (Socket reset = beginUpload()) {
            assertThat(DurableFiles.list(directory.resolve("scratch")))
                    .singleElement()
                    .satisfies(file -> assertThat(Files.getPosixFilePermissions(file))
                            .isEqualTo(PosixFilePermissions.fromString("rw-------")));
            reset.setSoLinger(true, 0);
        }
        nothingIsKept();
        try (Socket stalled = beginUpload()) {
            assertThat(stalled.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void aTaskWaitsForTheRequestsBeforeItAndIsTheLast() throws IOException {
        String status = "GET /v1/get-status HTTP/1.1\r\nAuthorization: Bearer secret\r\n\r\n";

        assertThat(ask(status + POST + "Content-Length: 4\r\n\r\nbody" + status))
                .containsOnlyOnce("\"sequence\"")
                .endsWith("body");
    }

    @Test
    void aDiskThatIsNearlyFullTakesOnlySmallFiles() throws Exception {
        Task grow = new Task(
                "grow",
                "Writes the body a thousand times.",
                Set.of(Role.WAREHOUSE),
                1,
                MAX_BYTES,
                Task.JSON,
                List.of(),
                (assignment, reply) -> {
                    reply.write(Files.readString(assignment.body()).repeat(1000).getBytes(ISO_8859_1));
                    return true;
                });
        try (HttpDoor cramped = HttpDoor.listen(Endpoint.loopback(0), GatewayLimits.DEFAULTS)) {
            cramped.offer(new Tasks(TaskSpace.create(directory.resolve("cramped"), Long.MAX_VALUE), List.of(grow)));
            cramped.serve(engine.backend());
            Web web = new Web(cramped.address().getPort(), "secret");

            assertThat(web.post("grow", " ").status()).isEqualTo(200);
            assertThat(web.post("grow", " ".repeat(2000)).result()).isEqualTo("DISK_FULL");
            assertThat(web.post("grow", " ".repeat(2 << 20)).result()).isEqualTo("DISK_FULL");
            assertThat(directory.resolve("cramped")).isEmptyDirectory();
        }
    }

    @Test
    void theDescriptionHasIt() throws Exception {
        JsonNode json =
                new Web(door.address().getPort(), "").get("/openapi.json").json();
        SwaggerParseResult parsed = new OpenAPIV3Parser().readContents(json.toString());

        assertThat(parsed.getMessages()).isEmpty();
        assertThat(json.at("/paths/~1v1~1echo/post/parameters/0/name").asText()).isEqualTo("then");
    }
}
