package io.holdfast.cli;

import io.holdfast.client.ClientOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that reads a data directory, beside its server if one runs. */
final class StoreOptions {
    @Option(names = "--data", required = true, paramLabel = "DIR", description = "The data directory.")
    private Path data = Path.of("");

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "The file that holds the token for a running server. Default: DIR/admin.token.")
    private @Nullable Path tokenFile;

    Path data() {
        return data;
    }

    /** How to reach the directory's server, if one runs. */
    Optional<ClientOptions> server() throws IOException {
        return ServerFile.read(data).isEmpty()
                ? Optional.empty()
                : Optional.of(ServerFile.require(data, tokenFile == null ? AdminToken.file(data) : tokenFile));
    }
}
