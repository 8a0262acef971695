package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.gateway.http.HttpDoor;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the HTTP door serves the console. */
final class ConsoleFilesTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path directory) throws IOException {
        server = new TestServer(directory, 0, GatewayLimits.DEFAULTS);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({
        "/, text/html, <title>Holdfast",
        "/console/main.js, text/javascript, import",
        "/console/zh/pages.json, application/json, 总览",
        "/console/uplot.js, text/javascript, uPlot as default",
        "/console/uplot.css, text/css, .u-legend"
    })
    void aFileNeedsNoTokenAndComesWithItsGuards(String path, String type, String text) throws Exception {
        HttpResponse<String> response = get(server.httpPort(), path, "\"older\"");
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.body()).contains(text);
        assertThat(header(response, "content-type")).startsWith(type);
        assertThat(header(response, "x-content-type-options")).isEqualTo("nosniff");
        assertThat(header(response, "content-security-policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");

        HttpResponse<String> again = get(server.httpPort(), path, header(response, "etag"));
        assertThat(again.statusCode()).isEqualTo(304);
        assertThat(again.body()).isEmpty();
        assertThat(get(server.httpPort(), path, "\"older\"").body()).isEqualTo(response.body());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/console/", "/console/nothing.js", "/console/ConsoleFile.class", "/console/core/%2e%2e/main.js"
            })
    void nothingElseOnTheClassPathIsServed(String path) throws Exception {
        assertThat(get(server.httpPort(), path, "\"older\"").statusCode()).isEqualTo(404);
    }

    @Test
    void thePageIsThereWhileTheEngineRecovers() throws Exception {
        try (HttpDoor door = HttpDoor.listen(Endpoint.loopback(0), GatewayLimits.DEFAULTS)) {
            assertThat(get(door.address().getPort(), "/", "\"older\"").statusCode())
                    .isEqualTo(200);
        }
    }

    private static HttpResponse<String> get(int port, String path, String cached) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                        .header("If-None-Match", cached)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static String header(HttpResponse<String> response, String name) {
        return response.headers().firstValue(name).orElse("");
    }
}
