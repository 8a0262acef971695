package io.holdfast.cli;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.replay.Backup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Copies a store's history into one file. */
@Command(
        name = "backup",
        description =
                "Writes all that a store has acknowledged to one file, checking it on the way. A running server is not paused.",
        footer = "%nExample:%n  holdfast backup --data data --to monday.zip")
final class BackupCommand implements Callable<Integer> {
    @Mixin
    private StoreOptions store = new StoreOptions();

    @Option(names = "--to", required = true, paramLabel = "FILE", description = "The new backup, a zip file.")
    private Path to = Path.of("");

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        printer.print(Json.object().put("result", "OK").setAll(Json.of(write())));
        return 0;
    }

    private Backup.Outcome write() throws IOException {
        Optional<ClientOptions> server = store.server();
        if (server.isEmpty()) {
            return Backup.write(store.data(), to);
        }
        try (Holdfast engine = HoldfastClient.connect(server.get())) {
            return Backup.write(store.data(), engine, to);
        }
    }
}
