package io.holdfast.cli;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.http.TaskSpace;
import io.holdfast.gateway.http.Tasks;
import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a server's HTTP door does beside commands. */
final class ServerTasks {
    /** Well above what is left when the engine stops taking writes. */
    private static final long SPARED_DISK_BYTES = 256L << 20;

    private ServerTasks() {}

    /** Their files are under the data directory, where the next start deletes what a killed server has left. */
    static Tasks of(HoldfastEngine engine, Path data) throws IOException {
        Path scratch = data.resolve("uploads");
        if (Files.exists(scratch)) {
            DurableFiles.deleteTree(scratch);
        }
        return new Tasks(
                TaskSpace.create(scratch, SPARED_DISK_BYTES),
                List.of(ImportTask.task(), StatementTask.paged(engine.ledger()), StatementTask.whole(engine.ledger())));
    }
}
