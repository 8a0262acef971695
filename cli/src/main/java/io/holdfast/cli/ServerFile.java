package io.holdfast.cli;

import io.holdfast.client.ClientOptions;
import io.holdfast.gateway.AdminToken;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The file in a data directory that says which process serves it, and on which port. */
record ServerFile(long pid, int port) {
    private static Path in(Path data) {
        return data.resolve("server.json");
    }

    static void write(Path data, int port) throws IOException {
        DurableFiles.replace(
                in(data),
                Json.MAPPER.writeValueAsBytes(
                        new ServerFile(ProcessHandle.current().pid(), port)));
    }

    static void delete(Path data) throws IOException {
        Files.deleteIfExists(in(data));
    }

    /** How to reach the directory's server, if one runs. The file alone proves nothing: a crash leaves it, and a copy of the directory has it too. */
    static Optional<ClientOptions> find(Path data) throws IOException {
        if (!Files.exists(in(data)) || !DirectoryLock.isHeld(data)) {
            return Optional.empty();
        }
        ServerFile server = Json.MAPPER.readValue(Files.readAllBytes(in(data)), ServerFile.class);
        if (ProcessHandle.of(server.pid()).isEmpty()) {
            return Optional.empty();
        }
        String host = InetAddress.getLoopbackAddress().getHostAddress();
        return Optional.of(ClientOptions.of(
                host, server.port(), Files.readString(AdminToken.file(data)).strip()));
    }

    static ClientOptions require(Path data) throws IOException {
        return find(data)
                .orElseThrow(() -> new IOException(
                        "no server is running on " + data + "; start one with: holdfast serve --data " + data));
    }
}
