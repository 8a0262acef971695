package io.holdfast.cli;

import io.holdfast.client.ClientOptions;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which server a command is for. */
final class ServerOptions {
    private static final Pattern URL = Pattern.compile("tcp://(.+):(\\d{1,5})/?");

    @Option(names = "--data", paramLabel = "DIR", description = "The data directory of a running server.")
    private @Nullable Path data;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "A server, as tcp://HOST:PORT, with its token in HOLDFAST_TOKEN or --token-file.")
    private @Nullable String url;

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
        Matcher address = URL.matcher(url);
        if (!address.matches()) {
            throw new IllegalArgumentException("--url must look like tcp://HOST:PORT");
        }
        String token = tokenFile == null ? System.getenv("HOLDFAST_TOKEN") : Files.readString(tokenFile);
        if (token == null) {
            throw new IllegalArgumentException("--url needs a token: set HOLDFAST_TOKEN, or use --token-file");
        }
        return ClientOptions.of(address.group(1), Integer.parseInt(address.group(2)), token.strip());
    }
}
