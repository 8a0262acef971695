package io.holdfast.journal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Compresses old segments, in place or into another directory. Readers find them either way. */
public final class JournalArchive {
    private static final int BUFFER_BYTES = 256 << 10;

    /** What one run did. {@code recordBytes} leaves out the empty parts of the files. */
    public record Outcome(int segments, long recordBytes, long archivedBytes) {}

    private final JournalReader reader;
    private final Optional<Path> elsewhere;
    private int segments;
    private long recordBytes;
    private long archivedBytes;

    private JournalArchive(JournalReader reader, Optional<Path> elsewhere) {
        this.reader = reader;
        this.elsewhere = elsewhere;
    }

    /** Archives the segments that end at or before a sequence. An engine may be writing, since it never returns to them. */
    public static Outcome upTo(Path journal, long sequence, Optional<Path> elsewhere) throws IOException {
        if (elsewhere.isPresent() && DurableFiles.isInside(elsewhere.get(), journal)) {
            throw new IOException(elsewhere.get() + " is inside " + journal + "; name a directory outside it");
        }
        DirectoryLock lock = DirectoryLock.tryAcquire(journal)
                .orElseThrow(() -> new IOException(journal + " is being archived already"));
        try (lock) {
            JournalArchive archive = new JournalArchive(new JournalReader(journal), elsewhere);
            List<Segment> all = archive.reader.segments();
            for (int i = 0; i + 1 < all.size() && all.get(i + 1).firstSequence() - 1 <= sequence; i++) {
                archive.archive(all.get(i), all.get(i + 1).firstSequence() - 1);
            }
            return new Outcome(archive.segments, archive.recordBytes, archive.archivedBytes);
        }
    }

    /** The old files go last, so that a crash at any point leaves a readable segment. */
    private void archive(Segment segment, long last) throws IOException {
        boolean isElsewhere = Files.isSymbolicLink(segment.archive());
        if (!Files.exists(segment.file()) && (elsewhere.isEmpty() || isElsewhere)) {
            return;
        }
        Path target = elsewhere.isPresent() ? newFileIn(elsewhere.get(), segment) : segment.archive();
        compress(segment, last, target);
        RecordStream.read(
                Segment.inflate(target),
                target,
                reader.storeId(),
                segment.firstSequence() - 1,
                last,
                record -> recordBytes += JournalRecord.HEADER_LENGTH + record.length());
        if (elsewhere.isPresent()) {
            Path link = segment.directory().resolve("link" + DraftFile.SUFFIX);
            Files.deleteIfExists(link);
            Files.move(Files.createSymbolicLink(link, target), segment.archive(), StandardCopyOption.ATOMIC_MOVE);
            Disk.REAL.forceDirectory(segment.directory());
        }
        for (Path file : DurableFiles.list(segment.directory())) {
            if (!file.equals(segment.archive()) && !file.equals(segment.commitMark())) {
                Files.delete(file);
            }
        }
        segments++;
        archivedBytes += Files.size(target);
    }

    /** Copies of a store have its id and its segments' names, but not always its records, so the name is random too. */
    private Path newFileIn(Path directory, Segment segment) throws IOException {
        DurableFiles.REAL.createDirectory(directory);
        return directory
                .toRealPath()
                .resolve(HexFormat.of().toHexDigits(reader.storeId()) + "-"
                        + segment.directory().getFileName() + "-" + UUID.randomUUID() + ".gz");
    }

    private void compress(Segment segment, long last, Path target) throws IOException {
        try (DraftFile draft = elsewhere.isPresent() ? DraftFile.ofNew(target) : new DraftFile(target, Disk.REAL);
                Members gzip = new Members(draft)) {
            reader.readSegment(segment, segment.firstSequence() - 1, last, new RecordStream(gzip, reader.storeId()));
            gzip.finish();
            draft.publish();
        }
    }

    /** Starts a new gzip member, between two records, after each megabyte, so that a reader can begin at any of them. */
    private static final class Members extends OutputStream {
        private static final int MEMBER_BYTES = 1 << 20;

        private final OutputStream out;
        private QuickGzip member;
        private int memberBytes;

        Members(OutputStream out) throws IOException {
            this.out = out;
            member = new QuickGzip(out);
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] record, int offset, int length) throws IOException {
            if (memberBytes >= MEMBER_BYTES) {
                finish();
                close();
                member = new QuickGzip(out);
                memberBytes = 0;
            }
            member.write(record, offset, length);
            memberBytes += length;
        }

        void finish() throws IOException {
            member.finish();
        }

        @Override
        public void close() {
            member.release();
        }
    }

    /** Order ids and hashes do not compress, so a higher level costs far more time than it saves space. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }

        /** Unlike closing, this leaves the file open. */
        void release() {
            def.end();
        }
    }
}
