package io.holdfast.engine.ledger.index;

import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Output;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The index's files, which follow one another without a gap from the journal's start. */
final class Runs implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Runs.class);
    private static final int OPEN_FILES = 128;
    private static final long SPARED_DISK_BYTES = 96 << 20;

    private final Path directory;
    private final long base;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Run, RandomAccessFile> open = new HashMap<>();
    private final Output bucket = new Output();

    Runs(Path directory, long base) {
        this.directory = directory;
        this.base = base;
    }

    /** Takes the files that fit a journal which has been written up to {@code last}, and deletes the others. */
    void load(JournalCursor journal, long last) throws IOException {
        runs.clear();
        for (Path file : DurableFiles.list(directory)) {
            Run.named(file)
                    .filter(run -> run.after() == last() && run.last() <= last)
                    .ifPresent(runs::add);
        }
        if (!runs.isEmpty()
                && Run.markOf(journal.at(last(), last))
                        != runs.get(runs.size() - 1).mark()) {
            runs.clear();
        }
        deleteOthers();
    }

    long last() {
        return runs.isEmpty() ? base : runs.get(runs.size() - 1).last();
    }

    void add(Tail tail, JournalRecord end) throws IOException {
        if (Disk.REAL.usableBytes(DurableFiles.parentOf(directory)) < SPARED_DISK_BYTES) {
            throw new IOException("the disk is nearly full, and the index leaves the rest to the journal");
        }
        Run run = new Run(tail.after(), end.lastSequence(), Run.markOf(end));
        run.write(tail, directory);
        runs.add(run);
    }

    /** Visits a bucket's entries, oldest first. Returns false if a file was unreadable: it is gone, with all after it. */
    boolean search(int number, Tail.Visitors visitors, BooleanSupplier enough) throws IOException {
        for (int i = 0; i < runs.size() && !enough.getAsBoolean(); i++) {
            Run run = runs.get(i);
            if (!read(run, number)) {
                LOG.warn(
                        "{} is missing or damaged. It is being made again from the journal.",
                        directory.resolve(run.name()));
                runs.subList(i, runs.size()).clear();
                deleteOthers();
                return false;
            }
            Tail.search(bucket, run.after(), visitors);
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        for (RandomAccessFile file : open.values()) {
            file.close();
        }
        open.clear();
    }

    private boolean read(Run run, int number) throws IOException {
        RandomAccessFile kept = open.get(run);
        Path path = kept == null ? directory.resolve(run.name()) : directory;
        if (kept == null && !Files.isReadable(path)) {
            return false;
        }
        RandomAccessFile file = kept == null ? new RandomAccessFile(path.toFile(), "r") : kept;
        try {
            return run.read(file, number, bucket);
        } catch (IOException e) {
            return false;
        } finally {
            if (kept == null && open.size() < OPEN_FILES) {
                open.put(run, file);
            } else if (kept == null) {
                file.close();
            }
        }
    }

    private void deleteOthers() throws IOException {
        close();
        Set<Run> kept = Set.copyOf(runs);
        for (Path file : DurableFiles.list(directory)) {
            if (Run.named(file).filter(run -> !kept.contains(run)).isPresent()) {
                Files.delete(file);
            }
        }
    }
}
