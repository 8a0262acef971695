package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SecurityTest {
    @TempDir
    Path folder;

    @Test
    void withACertificateBothDoorsSpeakOnlyTlsAndClientsCheckIt() throws Exception {
        TestCertificate own = TestCertificate.create(folder, "localhost");
        TestCertificate other = TestCertificate.create(folder, "other.test");
        Path log = folder.resolve("log");
        try (TemporaryServer server = TemporaryServer.startOn(
                folder.resolve("data"),
                serve -> serve.redirectError(log.toFile()).command().addAll(own.serveOptions()))) {
            ServerFile file = ServerFile.read(server.data()).orElseThrow();
            String token = Run.on(server.data(), "create-token --name web --role checkout")
                    .out()
                    .strip();
            Path tokenFile = Files.writeString(folder.resolve("token"), token);
            Function<String, Run> status = options -> Run.of(
                    ("get-status --token-file " + tokenFile + " --url " + options.replace("PORT", "" + file.port()))
                            .split(" "));

            assertThat(status.apply("tls://localhost:PORT --ca-file " + own.certificate())
                            .exitCode())
                    .isZero();
            assertThat(status.apply("tls://127.0.0.1:PORT --ca-file " + own.certificate())
                            .err())
                    .contains("TLS failed", "127.0.0.1");
            assertThat(status.apply("tls://localhost:PORT --ca-file " + other.certificate())
                            .err())
                    .contains("TLS failed");
            assertThat(status.apply("tls://localhost:PORT").err()).contains("TLS failed");
            assertThat(status.apply("tcp://localhost:PORT").err()).contains("TLS");
            assertThat(Run.on(server.data(), "bench --requests 50000 --in-flight 4000 --connections 2 --json")
                            .json()
                            .get("refused"))
                    .isEmpty();

            var web = HttpClient.newBuilder()
                    .sslContext(
                            server.options().withTls(own.certificate()).tls().orElseThrow())
                    .build();
            Function<String, HttpRequest> get = scheme -> HttpRequest.newBuilder(
                            URI.create(scheme + "://localhost:" + file.httpPort() + "/v1/get-status"))
                    .header("Authorization", "Bearer " + token)
                    .build();
            assertThat(web.send(get.apply("https"), HttpResponse.BodyHandlers.ofString())
                            .statusCode())
                    .isEqualTo(200);
            assertThatThrownBy(() -> web.send(get.apply("http"), HttpResponse.BodyHandlers.ofString()))
                    .isInstanceOf(IOException.class);
            try (Socket socket = web.sslContext().getSocketFactory().createSocket("localhost", file.httpPort())) {
                socket.getOutputStream()
                        .write("GET /ready HTTP/1.1\r\n\r\nGET /openapi.json HTTP/1.1\r\n\r\n".getBytes(UTF_8));
                socket.shutdownOutput();
                assertThat(socket.getInputStream())
                        .asString(UTF_8)
                        .contains("\"openapi\"")
                        .endsWith("}\n");
            }
            assertThat(log).content().doesNotContain(token, HexFormat.of().formatHex(token.getBytes(UTF_8)), "\tat ");
        }

        Function<String, String> refusal = files ->
                Run.on(folder.resolve("unused"), "serve --port 0 " + files).err();
        assertThat(refusal.apply("--tls-cert " + own.certificate() + " --tls-key " + other.key()))
                .contains("is not the key of");
        assertThat(refusal.apply("--tls-cert " + own.key() + " --tls-key " + own.key()))
                .contains("is not a PEM certificate");
        assertThat(refusal.apply("--tls-cert " + own.certificate() + " --tls-key " + own.certificate()))
                .contains("PKCS#8");
    }

    @Test
    void theDirectoryIsPrivateAndItsOwnerIsNeverLockedOut() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwxr-xr-x"));
        try (TemporaryServer server = TemporaryServer.startOn(data)) {
            String first = server.options().token();
            assertThat(Files.getPosixFilePermissions(data)).isEqualTo(DurableFiles.PRIVATE_DIRECTORY);
            assertThat(Run.on(data, "revoke-token --name admin").exitCode()).isZero();
            assertThat(Run.on(data, "get-status").err()).contains("wrong or revoked");

            server.kill();
            server.restart();

            assertThat(server.options().token()).isNotEqualTo(first);
            assertThat(Run.on(data, "list-tokens").out()).contains("admin  ADMIN");
        }
    }

    @Test
    void anOperatorsOwnTokenNamedAdminOutlivesAStartAndServesTheTools() throws IOException {
        Path data = folder.resolve("data");
        try (TemporaryServer server = TemporaryServer.startOn(data)) {
            String spare = createAdmin(data, "--name spare");
            assertThat(Run.on(data, "revoke-token --name admin").exitCode()).isZero();
            String own = createAdmin(data, "--name admin" + spare);

            assertThat(Run.on(data, "replay verify --json" + own).out()).contains("\"comparedWithLive\":true");
            assertThat(Run.on(data, "backup --to " + folder.resolve("backup.zip") + own)
                            .exitCode())
                    .isZero();
            server.kill();
            server.restart();
            assertThat(Run.on(data, "get-status" + own).exitCode()).isZero();
            assertThat(Run.on(data, "list-tokens").out()).contains("admin-2");
        }
    }

    /** Returns the option that presents the new token. */
    private String createAdmin(Path data, String options) throws IOException {
        String token = Run.on(data, "create-token --role admin " + options).out();
        return " --token-file " + Files.writeString(Files.createTempFile(folder, "token", ""), token);
    }
}
