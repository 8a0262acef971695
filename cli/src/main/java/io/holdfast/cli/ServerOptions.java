package io.holdfast.cli;

import io.holdfast.client.ClientOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which server a command is for. */
final class ServerOptions {
    @Option(names = "--data", paramLabel = "DIR", description = "The data directory of a running server.")
    private @Nullable Path data;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "A server, as tcp://HOST:PORT, with its token in HOLDFAST_TOKEN or --token-file.")
    private @Nullable URI url;

    @Option(names = "--token-file", paramLabel = "FILE", description = "The file that holds the token for --url.")
    private @Nullable Path tokenFile;

    boolean isGiven() {
        return data != null || url != null;
    }

    Optional<Path> data() {
        return Optional.ofNullable(data);
    }

    ClientOptions resolve() throws IOException {
        if (data != null && url == null) {
            return ServerFile.require(data);
        }
        if (data != null || url == null) {
            throw new IllegalArgumentException("name the server with either --data DIR or --url tcp://HOST:PORT");
        }
        if (!"tcp".equals(url.getScheme()) || url.getHost() == null || url.getPort() < 0) {
            throw new IllegalArgumentException("--url must look like tcp://HOST:PORT");
        }
        String token = tokenFile == null ? System.getenv("HOLDFAST_TOKEN") : Files.readString(tokenFile);
        if (token == null) {
            throw new IllegalArgumentException("--url needs a token: set HOLDFAST_TOKEN, or use --token-file");
        }
        return ClientOptions.of(url.getHost(), url.getPort(), token.strip());
    }
}
