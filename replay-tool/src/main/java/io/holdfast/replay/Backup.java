package io.holdfast.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.DraftFile;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.NewerFormatException;
import io.holdfast.journal.RecordStream;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Holdfast;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A store's whole history in one zip file. It is not a data directory, so nobody can sell from an old copy by mistake.
 * Its entries are the base snapshot if there is one, the records, and then the manifest.
 */
public final class Backup {
    private static final int FORMAT = 1;
    private static final int BUFFER_BYTES = 256 << 10;
    private static final String BASE = "base.snapshot";
    private static final String RECORDS = "records";
    private static final String MANIFEST = "holdfast-backup.properties";

    /** What a backup holds: every event up to {@code lastSequence}, in a file of {@code bytes}. */
    public record Outcome(long lastSequence, long bytes) {}

    private Backup() {}

    /** Backs up a store that no engine has open. */
    public static Outcome write(Path root, Path file) throws IOException {
        DirectoryLock lock = StoreDirectory.existing(root).lock();
        try (lock) {
            return write(root, Long.MAX_VALUE, file);
        }
    }

    /** Backs up all that a running engine has acknowledged so far, without pausing it. */
    public static Outcome write(Path root, Holdfast engine, Path file) throws IOException {
        return write(root, engine.getStatus().value().sequence(), file);
    }

    private static Outcome write(Path root, long last, Path file) throws IOException {

        StoreDirectory directory = StoreDirectory.existing(root);
        JournalReader reader = new JournalReader(directory.journal());
        long after = directory.baseSequence();
        try (DraftFile draft = DraftFile.ofNew(file);
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(draft, BUFFER_BYTES))) {
            zip.setLevel(Deflater.BEST_SPEED);
            Optional<SnapshotFile> base = directory.baseSnapshot();
            if (base.isPresent()) {
                base.get().read(reader.storeId(), block -> {});
                zip.putNextEntry(new ZipEntry(BASE));
                Files.copy(base.get().path(), zip);
            }
            zip.putNextEntry(new ZipEntry(RECORDS));
            RecordStream records = new RecordStream(zip, reader.storeId());
            long reached = (last == Long.MAX_VALUE ? reader.readAll(after, records) : reader.read(after, last, records))
                    .lastSequence();
            zip.putNextEntry(new ZipEntry(MANIFEST));
            zip.write(String.format(
                            Locale.ROOT,
                            "format=%d%nstore=%d%nafter=%d%nlast=%d%n",
                            FORMAT,
                            reader.storeId(),
                            after,
                            reached)
                    .getBytes(UTF_8));
            zip.finish();
            zip.flush();
            draft.publish();
            return new Outcome(reached, Files.size(file));
        }
    }

    /** Makes a halted store in an empty directory, after checking every event in the backup. */
    public static NewStore restore(Path file, Path root, boolean keepTokens) throws IOException {
        JvmSetup.prepare();
        if (Files.isDirectory(file)) {
            throw new IOException(
                    file
                            + " is a directory, and a backup is a zip file that holdfast backup wrote. To make a store from a data directory, use: holdfast replay recover");
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Properties manifest = manifest(zip, file);
            long storeId = Long.parseLong(manifest.getProperty("store"));
            long after = Long.parseLong(manifest.getProperty("after"));
            try (StoreDraft draft = StoreDraft.in(root, after)) {
                if (after > 0) {
                    SnapshotFile base = SnapshotFile.of(draft.scratch(), after);
                    Files.copy(zip.getInputStream(entry(zip, BASE)), base.path());
                    draft.base(base, storeId);
                }
                RecordStream.read(
                        zip.getInputStream(entry(zip, RECORDS)),
                        file,
                        storeId,
                        after,
                        Long.parseLong(manifest.getProperty("last")),
                        draft);
                return draft.publish(keepTokens);
            }
        } catch (ZipException | EOFException e) {
            throw new IOException(file + " is not a whole Holdfast backup: " + e.getMessage(), e);
        }
    }

    /** ZipFile checks no checksums, and a wrong digit here could pass for a shorter backup. */
    private static Properties manifest(ZipFile zip, Path file) throws IOException {
        ZipEntry entry = entry(zip, MANIFEST);
        CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        byte[] text = in.readNBytes(BUFFER_BYTES);
        if (in.getChecksum().getValue() != entry.getCrc()) {
            throw new DamagedException(file, "its manifest's checksum is wrong");
        }
        Properties manifest = new Properties();
        manifest.load(new ByteArrayInputStream(text));
        NewerFormatException.check(file, "backup format", Integer.parseInt(manifest.getProperty("format")), FORMAT);
        return manifest;
    }

    private static ZipEntry entry(ZipFile zip, String name) throws ZipException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it has no entry " + name);
        }
        return entry;
    }
}
