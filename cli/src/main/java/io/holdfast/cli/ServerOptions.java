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
    private static final Pattern URL = Pattern.compile("(tcp|tls)://(.+):(\\d{1,5})/?");

    @Option(names = "--data", paramLabel = "DIR", description = "The data directory of a running server.")
    private @Nullable Path data;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description =
                    "A server, as tcp://HOST:PORT or tls://HOST:PORT, with its token in HOLDFAST_TOKEN or --token-file.")
    private @Nullable String url;

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "The file that holds the token. With --data the default is DIR/admin.token.")
    private @Nullable Path tokenFile;

    @Option(
            names = "--ca-file",
            paramLabel = "FILE",
            description = "For tls://, PEM certificates to trust in place of the JVM's.")
    private @Nullable Path caFile;

    boolean isGiven() {
        return data != null || url != null;
    }

    Optional<Path> data() {
        return Optional.ofNullable(data);
    }

    ClientOptions resolve() throws IOException {
        if (data != null && url == null) {
            return tokenFile == null ? ServerFile.require(data) : ServerFile.require(data, tokenFile);
        }
        if (data != null || url == null) {
            throw new IllegalArgumentException("name the server with either --data DIR or --url tcp://HOST:PORT");
        }
        Matcher address = URL.matcher(url);
        if (!address.matches()) {
            throw new IllegalArgumentException(
                    "--url must look like tcp://HOST:PORT or tls://HOST:PORT, with the server's binary port");
        }
        boolean tls = address.group(1).equals("tls");
        if (caFile != null && !tls) {
            throw new IllegalArgumentException("--ca-file needs a tls:// URL");
        }
        String token = tokenFile == null ? System.getenv(ConfigVariables.TOKEN) : Files.readString(tokenFile);
        if (token == null || (tokenFile == null && token.isEmpty())) {
            throw new IllegalArgumentException("--url needs a token: set HOLDFAST_TOKEN, or use --token-file");
        }
        ClientOptions options = ClientOptions.of(address.group(2), Integer.parseInt(address.group(3)), token.strip());
        return !tls ? options : caFile == null ? options.withTls() : options.withTls(caFile);
    }
}
