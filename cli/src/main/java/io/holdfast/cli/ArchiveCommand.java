package io.holdfast.cli;

import io.holdfast.gateway.json.Json;
import io.holdfast.journal.JournalArchive;
import io.holdfast.replay.Archiver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes room on a store's disk without losing history. */
@Command(
        name = "archive",
        description =
                "Verifies the store, and compresses the journal's segments that lie behind two snapshots. They can still be read.",
        footer = "%nExample:%n  holdfast replay archive --data data --to archive")
final class ArchiveCommand implements Callable<Integer> {
    @Option(names = "--data", required = true, paramLabel = "DIR", description = "The data directory.")
    private Path data = Path.of("");

    @Option(names = "--to", paramLabel = "DIR", description = "Move them there, and leave links in their place.")
    private @Nullable Path to;

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        JournalArchive.Outcome outcome = Archiver.archive(data, Optional.ofNullable(to));
        printer.print(Json.object().put("result", "OK").setAll(Json.of(outcome)));
        if (outcome.segments() == 0) {
            printer.note(
                    "No segment is left that ends before both snapshots. One ends at each start of the server, and after each GiB.");
        }
        return 0;
    }
}
