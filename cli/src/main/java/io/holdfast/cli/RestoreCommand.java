package io.holdfast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.replay.Backup;
import io.holdfast.replay.NewStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes a store from a backup. */
@Command(
        name = "restore",
        description =
                "Makes a new store from a backup. Selling stays halted until you resume it, since units sold after the backup are on the shelf again.",
        footer = "%nExample:%n  holdfast restore --from monday.zip --data restored",
        sortOptions = false)
final class RestoreCommand implements Callable<Integer> {
    @Option(names = "--from", required = true, paramLabel = "FILE", description = "The backup.")
    private Path from = Path.of("");

    @Option(names = "--data", required = true, paramLabel = "DIR", description = "A new or empty directory.")
    private Path data = Path.of("");

    @Option(names = "--keep-tokens", description = "Let the backup's tokens in, even any that was revoked since.")
    private boolean keepTokens;

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        report(printer, Json.object().put("result", "OK"), Backup.restore(from, data, keepTokens), data);
        return 0;
    }

    static void report(Printer printer, ObjectNode report, NewStore store, Path data) {
        printer.print(report.<ObjectNode>setAll(Json.of(store)).put("halted", true));
        printer.say("%nSelling is halted, because this store knows nothing after %s.", store.lastEventAt());
        printer.say(
                "Start a server on it, check its stock against your orders, and then run: holdfast resume --data %s",
                data);
    }
}
