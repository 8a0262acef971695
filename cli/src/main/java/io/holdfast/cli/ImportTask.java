package io.holdfast.cli;

import io.holdfast.cli.files.FileImport;
import io.holdfast.cli.files.ImportOptions;
import io.holdfast.cli.files.ImportReply;
import io.holdfast.cli.files.Origin;
import io.holdfast.gateway.http.Task;
import io.holdfast.protocol.message.Role;
import io.holdfast.tables.TableFile;
import io.holdfast.tables.UnpackedSize;
import io.holdfast.tables.UnusableFileException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code holdfast import} at the HTTP door. It runs in the server's own heap, so what a file may take of that is capped. */
final class ImportTask {
    private static final long MAX_BYTES = 128L << 20;
    private static final long MAX_SHEET_BYTES = 512L << 20;
    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();
    private static final long MAX_SHARED_BYTES = Math.min(MAX_BYTES, HEAP_BYTES / 8);
    private static final long MAX_ROWS = Math.min(2_000_000, HEAP_BYTES / 512);
    private static final int AT_ONCE = 2;

    @Option(names = "--dry-run", description = "Show what would be loaded, and change nothing.")
    private boolean dryRun;

    @Option(names = "--create-locations", description = "Declare the locations that the store does not have.")
    private boolean createLocations;

    @Option(names = "--name", description = "What messages call the file.")
    private String name = "the file";

    @Option(names = "--modified", description = "When the file was last modified.")
    private @Nullable String modified;

    @Mixin
    private ImportOptions options = new ImportOptions();

    @Mixin
    private TableOptions tables = new TableOptions();

    private ImportTask() {}

    static Task task() {
        return new Task(
                "import",
                "Loads stock, routes or live orders from the CSV or xlsx file in the body, or previews that. It is safe to send twice.",
                Set.of(Role.WAREHOUSE, Role.OPERATOR, Role.ADMIN),
                AT_ONCE,
                MAX_BYTES,
                Task.JSON,
                QueryOptions.describe(new ImportTask()),
                (assignment, reply) -> QueryOptions.fill(new ImportTask(), assignment.parameters())
                        .run(assignment, reply));
    }

    private boolean run(Task.Assignment assignment, OutputStream reply) throws IOException {
        if (options.isAsOfNow()) {
            throw new IllegalArgumentException(
                    "--as-of now would be another time in a request that is sent again; give the time itself");
        }
        TableFile file = tables.of(assignment.body()).named(name);
        Origin origin =
                new Origin(file, Moments.parse("--modified", modified, file.zone()), MAX_ROWS, Optional.empty());
        try {
            UnpackedSize.check(file, MAX_SHEET_BYTES, MAX_SHARED_BYTES);
            try (FileImport read = new FileImport(origin, options)) {
                ImportReply answer = new ImportReply(read, assignment.caller(), reply);
                return dryRun ? answer.preview() : answer.apply(createLocations);
            }
        } catch (UnusableFileException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
