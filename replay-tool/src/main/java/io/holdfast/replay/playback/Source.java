package io.holdfast.replay.playback;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.nio.file.Path;

/** A store's history up to a fixed end. It takes no lock, so a server may start, run and stop while it is read. */
public final class Source {
    private static final long TO_THE_END = Long.MAX_VALUE;

    private final StoreDirectory directory;
    private final JournalReader reader;
    private final long last;
    private final Progress progress;

    private Source(Path root, long last, Progress progress) throws IOException {
        JvmSetup.prepare();
        directory = StoreDirectory.existing(root);
        reader = new JournalReader(directory.journal());
        this.last = last;
        this.progress = progress;
    }

    /** All of a store that no engine has open. An engine that starts later never writes to the files that it has now. */
    public static Source offline(Path root, Progress progress) throws IOException {
        Source source = new Source(root, TO_THE_END, progress);
        if (DirectoryLock.isHeld(root)) {
            throw new IOException(
                    root + " is in use by a program that is not its server; try again when that has ended");
        }
        return source;
    }

    /** All that a running engine has acknowledged so far. */
    public static Source beside(Path root, Holdfast engine, Progress progress) throws IOException {
        return new Source(root, engine.getStatus().value().sequence(), progress);
    }

    StoreDirectory directory() {
        return directory;
    }

    long storeId() {
        return reader.storeId();
    }

    void read(long after, RecordVisitor visitor) throws IOException {
        RecordVisitor watched = record -> {
            visitor.visit(record);
            progress.reached(record.lastSequence(), record.timeMs());
        };
        if (last == TO_THE_END) {
            reader.readAll(after, watched);
        } else {
            reader.read(after, last, watched);
        }
    }
}
