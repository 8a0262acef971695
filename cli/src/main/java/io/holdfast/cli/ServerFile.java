package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.client.ClientOptions;
import io.holdfast.gateway.ServerCertificate;
import io.holdfast.gateway.json.Json;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.DurableFiles;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The file in a data directory that says which process serves it, and how to reach that from this machine. */
record ServerFile(
        long pid,
        String host,
        int port,
        int httpPort,
        @Nullable String certificateSha256) {
    static ServerFile of(InetSocketAddress binary, int httpPort, Optional<ServerCertificate> tls) {
        InetAddress host =
                binary.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : binary.getAddress();
        return new ServerFile(
                ProcessHandle.current().pid(),
                host.getHostAddress(),
                binary.getPort(),
                httpPort,
                tls.map(ServerCertificate::sha256).orElse(null));
    }

    /** The directory's server, if one runs. The file alone proves nothing: a crash leaves it, and a copy of the directory has it too. */
    static Optional<ServerFile> read(Path data) throws IOException {
        if (!Files.exists(in(data)) || !DirectoryLock.isHeld(data)) {
            return Optional.empty();
        }
        ServerFile server = Json.MAPPER.readValue(Files.readAllBytes(in(data)), ServerFile.class);
        return ProcessHandle.of(server.pid()).map(process -> server);
    }

    static ClientOptions require(Path data) throws IOException {
        return require(data, AdminToken.file(data));
    }

    static ClientOptions require(Path data, Path tokenFile) throws IOException {
        ServerFile server = read(data)
                .orElseThrow(() -> new IOException(
                        "no server is running on " + data + "; start one with: holdfast serve --data " + data));
        ClientOptions options = ClientOptions.of(
                server.host, server.port, Files.readString(tokenFile).strip());
        return server.certificateSha256 == null
                ? options
                : options.withTls(PinnedCertificate.context(server.certificateSha256));
    }

    static void delete(Path data) throws IOException {
        Files.deleteIfExists(in(data));
    }

    void write(Path data) throws IOException {
        DurableFiles.REAL.replace(in(data), Json.of(this).toString().getBytes(UTF_8));
    }

    String url() {
        return address(certificateSha256 == null ? "tcp" : "tls", port);
    }

    String httpUrl() {
        return address(certificateSha256 == null ? "http" : "https", httpPort);
    }

    private String address(String scheme, int number) {
        return scheme + "://" + NetUtil.toSocketAddressString(host, number);
    }

    private static Path in(Path data) {
        return data.resolve("server.json");
    }
}
