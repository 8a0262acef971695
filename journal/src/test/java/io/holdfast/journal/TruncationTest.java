package io.holdfast.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A copy of a store that was not closed has only its newest segment to say where it ends. */
class TruncationTest {
    private static final int MIB = 1 << 20;

    @TempDir
    Path folder;

    private Path copy;
    private Path file;
    private final List<Long> recordEnds = new ArrayList<>();

    /** Writes and syncs records, and keeps what a kill would then leave. */
    private void crashAfter(int records, int length, int recordsASync) throws IOException {
        Path directory = folder.resolve("journal");
        copy = folder.resolve("copy");
        try (Journal journal = Journal.startAfter(0, directory, Disk.REAL)) {
            for (int sequence = 1; sequence <= records; sequence++) {
                journal.append(new JournalRecord().entries(sequence, 1, new byte[length], 0, length));
                if (sequence % recordsASync == 0) {
                    journal.sync();
                }
            }
            try (Stream<Path> files = Files.walk(directory)) {
                for (Path each : files.toList()) {
                    Files.copy(each, copy.resolve(directory.relativize(each)));
                }
            }
        }
        Segment newest = Segment.list(copy).get(0);
        file = newest.file();
        try (SegmentScanner scanner = newest.scan(OptionalLong.empty())) {
            while (scanner.next() != null) {
                recordEnds.add(scanner.position());
            }
        }
        assertThat(new JournalReader(copy).readAll(0, record -> {}).lastSequence())
                .isEqualTo(records);
        assertThat(JournalSalvage.survey(copy, 0).damage()).isEmpty();
    }

    private void setLength(long length) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            bytes.setLength(length);
        }
    }

    private void assertReported() throws IOException {
        assertThatThrownBy(() -> new JournalReader(copy).readAll(0, record -> {}), "at %d bytes", Files.size(file))
                .isInstanceOf(DamagedException.class)
                .hasMessageStartingWith(file + " is damaged at byte ");
        JournalSalvage salvage = JournalSalvage.survey(copy, 0);
        assertThat(salvage.isEndKnown()).isFalse();
        assertThat(salvage.damage()).anyMatch(fault -> fault.startsWith(file + " is damaged at byte "));
        assertThat(salvage.damage()).last().asString().contains("end is unknown");
    }

    @Test
    void aCutAtAnyByteOfTheRecordsIsReported() throws IOException {
        crashAfter(3, 8, 1);
        for (long length = recordEnds.get(3) - 1; length > recordEnds.get(0) - 80; length--) {
            setLength(length);
            assertReported();
        }
        setLength(0);
        assertReported();
    }

    /** The cuts include the lengths that the file had earlier, and the last row is how {@code --durability os} syncs. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 14})
    void aCutInALongSegmentIsReportedHoweverRarelyItWasSynced(int recordsASync) throws IOException {
        crashAfter(14, JournalRecord.MAX_PAYLOAD_BYTES, recordsASync);
        for (long length : List.of(recordEnds.get(14) - 1, recordEnds.get(13), 36L * MIB, 20L * MIB, 4L * MIB)) {
            setLength(length);
            assertReported();
        }
    }

    @Test
    void aFileOfZerosIsReported() throws IOException {
        crashAfter(3, 8, 1);
        long length = Files.size(file);
        setLength(0);
        setLength(length);
        assertReported();
    }

    @Test
    void aPowerCutThatUndoesTheFilesGrowthIsNoDamage() throws IOException {
        crashAfter(14, JournalRecord.MAX_PAYLOAD_BYTES, 100);
        setLength(20L * MIB);

        assertThat(new JournalReader(copy).readAll(0, record -> {}).lastSequence())
                .isEqualTo(6);
    }
}
