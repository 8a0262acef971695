package io.holdfast.cli;

import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** A directory that is deleted on closing, or when this process is interrupted, after its user has been stopped. */
final class ScratchDirectory implements AutoCloseable {
    private final Path path;
    private final Runnable stopUser;
    private final Thread onExit = new Thread(this::discard);

    ScratchDirectory(Path path, Runnable stopUser) {
        this.path = path;
        this.stopUser = stopUser;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onExit);
        discard();
    }

    private void discard() {
        stopUser.run();
        try {
            DurableFiles.deleteTree(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
