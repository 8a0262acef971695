package io.holdfast.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    private static final int PAGE = 4096;

    @TempDir
    Path temporary;

    private Path directory;
    private long sequence;

    @BeforeEach
    void create() throws IOException {
        directory = temporary.resolve("journal");
        Journal.createIfAbsent(directory, Disk.REAL);
    }

    private Journal resume(Path journal, long segmentBytes) throws IOException {
        JournalEnd end = new JournalReader(journal).readAll(0, record -> {});
        sequence = end.lastSequence();
        return Journal.resume(journal, end, Disk.REAL, segmentBytes);
    }

    private Journal resume() throws IOException {
        return resume(directory, Long.MAX_VALUE);
    }

    /** Appends a record of one entry, all of whose bytes follow from its sequence. */
    private void append(Journal journal, int length) throws IOException {
        journal.append(new JournalRecord().entries(++sequence, 1, payload(sequence, length), 0, length));
    }

    private static byte[] payload(long sequence, int length) {
        byte[] bytes = new byte[length];
        new Random(sequence).nextBytes(bytes);
        return bytes;
    }

    private static JournalEnd readChecked(Path journal) throws IOException {
        AtomicLong next = new AtomicLong(1);
        JournalEnd end = new JournalReader(journal).readAll(0, record -> {
            assertThat(record.firstSequence()).isEqualTo(next.getAndIncrement());
            assertThat(Arrays.copyOfRange(record.bytes(), record.offset(), record.offset() + record.length()))
                    .isEqualTo(payload(record.firstSequence(), record.length()));
        });
        assertThat(end.lastSequence()).isEqualTo(next.get() - 1);
        return end;
    }

    /** What a process that was killed now would leave. */
    private Path crashImage() throws IOException {
        Path copy = Files.createTempDirectory(temporary, "crash").resolve("journal");
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.toList()) {
                Path target = copy.resolve(directory.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(target);
                } else {
                    Files.copy(file, target);
                }
            }
        }
        return copy;
    }

    private static Path lastFile(Path journal) throws IOException {
        List<Segment> segments = Segment.list(journal);
        return segments.get(segments.size() - 1).file();
    }

    private static long offsetOf(Path file, long wanted, long storeId) throws IOException {
        try (SegmentScanner scanner = new SegmentScanner(Files.newInputStream(file), file, OptionalLong.of(storeId))) {
            while (true) {
                JournalRecord record = scanner.next();
                if (record.count() > 0 && record.firstSequence() == wanted) {
                    return scanner.position() - ((JournalRecord.HEADER_LENGTH + record.length() + 3) & -4);
                }
            }
        }
    }

    private static void overwrite(Path file, long offset, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.write(ByteBuffer.wrap(bytes), offset);
        }
    }

    @Test
    void recordsOfEverySizeComeBackAcrossRollsAndRestarts() throws IOException {
        Random random = new Random(1);
        for (int start = 0; start < 3; start++) {
            try (Journal journal = resume(directory, 2 << 20)) {
                for (int i = 0; i < 200; i++) {
                    append(
                            journal,
                            i == 100 ? JournalRecord.MAX_PAYLOAD_BYTES : random.nextInt(1 << random.nextInt(17)));
                }
            }
        }

        assertThat(readChecked(directory)).isEqualTo(new JournalEnd(600, 600, Optional.empty()));
        assertThat(Segment.list(directory)).hasSizeGreaterThanOrEqualTo(6);
    }

    /** It passes the end of Chronicle's first mapped block, with records written both ways. */
    @Test
    void aSegmentIsAnOrdinaryChronicleQueue() throws IOException {
        List<Integer> lengths = new Random(2)
                .ints(600, 0, 18)
                .map(bits -> (1 << bits) + bits)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        lengths.addAll(200, Collections.nCopies(6, JournalRecord.MAX_PAYLOAD_BYTES - 1));
        try (Journal journal = resume()) {
            for (int length : lengths) {
                append(journal, length);
            }
        }

        try (ChronicleQueue queue = SingleChronicleQueueBuilder.binary(
                                lastFile(directory).getParent())
                        .blockSize(16 << 20)
                        .build();
                ExcerptTailer tailer = queue.createTailer()) {
            Bytes<?> record = Bytes.allocateElasticOnHeap();
            assertThat(tailer.readBytes(record)).as("the opening seal").isTrue();
            for (int i = 0; i < lengths.size(); i++) {
                assertThat(tailer.readBytes(record.clear())).isTrue();
                assertThat(record.readSkip(JournalRecord.HEADER_LENGTH).toByteArray())
                        .isEqualTo(payload(i + 1, lengths.get(i)));
            }
            assertThat(tailer.readBytes(record)).isFalse();
        }
    }

    @Test
    void aHoleInTheUnsyncedTailIsReportedKeptAndPassedOver() throws IOException {
        Path crashed;
        long hole;
        try (Journal journal = resume()) {
            append(journal, 100);
            journal.sync();
            append(journal, 100);
            append(journal, 3 * PAGE);
            append(journal, 100);
            crashed = crashImage();
            hole = offsetOf(lastFile(crashed), 3, journal.storeId());
        }
        Path torn = lastFile(crashed);
        overwrite(torn, hole - Integer.BYTES, new byte[PAGE]);
        byte[] before = Files.readAllBytes(torn);

        JournalEnd end = readChecked(crashed);
        assertThat(end.lastSequence()).isEqualTo(2);
        assertThat(end.syncedSequence()).isEqualTo(1);
        assertThat(end.tornTail().orElseThrow().offset()).isEqualTo(hole - Integer.BYTES);
        try (Journal journal = resume(crashed, Long.MAX_VALUE)) {
            append(journal, 50);
        }
        assertThat(torn).hasBinaryContent(before);

        // Record 2 was copied, so it no longer matters whether its first copy ever reached the disk.
        overwrite(torn, hole - 100, new byte[100]);
        assertThat(readChecked(crashed)).isEqualTo(new JournalEnd(3, 3, Optional.empty()));
    }

    @Test
    void aCrashWithNothingTornReportsNoTail() throws IOException {
        try (Journal journal = resume()) {
            append(journal, 101);
            append(journal, 2 * PAGE + 1);
            journal.sync();
            assertThat(readChecked(crashImage())).isEqualTo(new JournalEnd(2, 0, Optional.empty()));
        }
    }

    @Test
    void aFlippedByteInASealedJournalIsHarmlessOrReportedWithItsPlace() throws IOException {
        Path crashed;
        long first;
        try (Journal journal = resume()) {
            for (int i = 0; i < 3; i++) {
                append(journal, 30);
                journal.sync();
            }
            journal.seal();
            crashed = crashImage();
            first = offsetOf(lastFile(crashed), 1, journal.storeId());
        }
        Path file = lastFile(crashed);
        byte[] original = Files.readAllBytes(file);
        int reported = 0;
        for (int at = (int) first - 80; at < first + 450; at++) {
            overwrite(file, at, new byte[] {(byte) ~original[at]});
            try {
                assertThat(readChecked(crashed).lastSequence())
                        .as("byte %d", at)
                        .isEqualTo(3);
            } catch (DamagedException e) {
                assertThat(e).hasMessageContainingAll(file.toString(), "at byte", "is unreadable");
                reported++;
            }
            overwrite(file, at, new byte[] {original[at]});
        }
        assertThat(reported).isEqualTo(3 * (JournalRecord.HEADER_LENGTH + 30));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aLostSegmentIsNoticed(int lost) throws IOException {
        for (int start = 0; start < 3; start++) {
            try (Journal journal = resume()) {
                append(journal, 10);
            }
        }
        DurableFiles.deleteTree(Segment.list(directory).get(lost).directory());

        assertThatThrownBy(() -> readChecked(directory)).isInstanceOf(DamagedException.class);
    }

    @Test
    void aSegmentThatWasNeverCommittedIsDiscardedButAnOldHeadIsNoticed() throws IOException {
        try (Journal journal = resume()) {
            append(journal, 10);
        }
        byte[] oldHead = Files.readAllBytes(Head.file(directory));
        resume().close();
        Files.delete(Segment.list(directory).get(1).commitMark());
        Files.write(Head.file(directory), oldHead);
        try (Journal journal = resume()) {
            append(journal, 10);
        }
        assertThat(readChecked(directory).lastSequence()).isEqualTo(2);

        Files.write(Head.file(directory), oldHead);
        assertThatThrownBy(() -> readChecked(directory))
                .isInstanceOf(DamagedException.class)
                .hasMessageContaining("is older than");
    }

    @Test
    void aRecordOfANewerFormatIsRefused() throws IOException {
        long offset;
        try (Journal journal = resume()) {
            append(journal, 0);
            offset = offsetOf(lastFile(directory), 1, journal.storeId());
        }
        ByteBuffer record = ByteBuffer.wrap(
                        Files.readAllBytes(lastFile(directory)), (int) offset, JournalRecord.HEADER_LENGTH)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN);
        CRC32C crc = new CRC32C();
        crc.update(record.putShort(12, (short) 2).position(JournalRecord.LENGTH_OFFSET));
        overwrite(
                lastFile(directory),
                0,
                record.putInt(JournalRecord.CRC_OFFSET, (int) crc.getValue()).array());

        assertThatThrownBy(() -> readChecked(directory))
                .isInstanceOf(NewerFormatException.class)
                .hasMessageContaining("journal format 2");
    }

    @Test
    void chronicleHasNoAnalyticsToReportWith() {
        assertThatThrownBy(() -> Class.forName("net.openhft.chronicle.analytics.Analytics"))
                .isInstanceOf(ClassNotFoundException.class);
    }
}
