package io.holdfast.replay.playback;

import io.holdfast.engine.ledger.index.JournalCursor;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.RecordVisitor;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** A store's history up to a fixed end. It takes no lock, so a server may start, run and stop while it is read. */
public final class Source {
    private static final long TO_THE_END = Long.MAX_VALUE;

    private final StoreDirectory directory;
    private final JournalReader reader;
    private final FileTime startedOrStoppedAt;
    private final long last;
    private final Progress progress;

    private Source(Path root, long last, Progress progress) throws IOException {
        JvmSetup.prepare();
        directory = StoreDirectory.existing(root);
        startedOrStoppedAt = Files.getLastModifiedTime(directory.journal());
        reader = new JournalReader(directory.journal());
        this.last = last;
        this.progress = progress;
    }

    /** All of a store that no engine has open. An engine that starts later never writes to the files that it has now. */
    public static Source offline(Path root, Progress progress) throws IOException {
        Source source = new Source(root, TO_THE_END, progress);
        if (DirectoryLock.isHeld(root)) {
            throw new IOException(root + " is in use, by a server that is still starting or by another program");
        }
        return source;
    }

    /** All that a running engine has acknowledged so far. */
    public static Source beside(Path root, Holdfast engine, Progress progress) throws IOException {
        return new Source(root, engine.getStatus().value().sequence(), progress);
    }

    /** Whether it has no more than an earlier look at the same directory found. */
    public boolean isSameAs(Source earlier) {
        return last == earlier.last && startedOrStoppedAt.equals(earlier.startedOrStoppedAt);
    }

    /**
     * Returns once all of it is on disk. An engine may acknowledge before it syncs, and one that was killed may have left
     * its last records in the page cache. It syncs a segment before it starts the next but one.
     */
    public void makeDurable() throws IOException {
        List<Path> segments = DurableFiles.list(directory.journal()).stream()
                .filter(Files::isDirectory)
                .toList();
        for (Path segment : segments.subList(Math.max(segments.size() - 2, 0), segments.size())) {
            for (Path file : DurableFiles.list(segment)) {
                try (FileChannel channel = FileChannel.open(file)) {
                    Disk.REAL.force(channel, file);
                } catch (NoSuchFileException unused) {
                    // It has just been archived, and so synced.
                }
            }
        }
    }

    StoreDirectory directory() {
        return directory;
    }

    public long storeId() {
        return reader.storeId();
    }

    void read(long after, RecordVisitor visitor) throws IOException {
        RecordVisitor watched = record -> {
            visitor.visit(record);
            progress.reached(record.lastSequence(), record.timeMs());
        };
        if (last == TO_THE_END) {
            reader.readAll(after, watched);
        } else if (after == 0) {
            reader.read(after, last, watched);
        } else {
            // It finds its place without reading the segment from its start, which a follower would do at every look.
            try (JournalCursor cursor = new JournalCursor(directory.journal(), storeId())) {
                for (long reached = after; reached < last; ) {
                    JournalRecord record = cursor.at(reached + 1, last);
                    reached = record.lastSequence();
                    watched.visit(record);
                }
            }
        }
    }
}
