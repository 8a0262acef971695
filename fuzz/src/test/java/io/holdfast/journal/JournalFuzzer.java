package io.holdfast.journal;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.event.EventReader;
import io.holdfast.engine.event.OrderReservedWriter;
import io.holdfast.engine.state.EventApplier;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.GZIPOutputStream;

/**
 * A real journal, with its files edited, cut and spliced, and in half the runs its checksums mended. The readers may only
 * succeed or report; and unless checksums were mended, what they give must be the records that were written.
 */
public final class JournalFuzzer {
    private static final long STORE = 7;
    private static final int RECORDS = 6;
    private static final int SPARE_BYTES = 400;
    private static final Map<Long, byte[]> PAYLOADS = new HashMap<>();
    private static final EventReader EVENTS = new EventReader();
    private static final FileSystem FILES = Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setAttributeViews("posix").build());
    private static final Path JOURNAL = FILES.getPath("/journal");
    private static final List<Segment> SEGMENTS =
            List.of(Segment.of(JOURNAL, 1, 1), Segment.of(JOURNAL, 2, RECORDS / 2 + 1));
    private static final SnapshotFile SNAPSHOT = SnapshotFile.of(JOURNAL, 3);
    private static final Map<Path, byte[]> ORIGINALS = new LinkedHashMap<>();

    private JournalFuzzer() {}

    public static List<byte[]> seeds() {
        Random random = new Random(1);
        return Stream.generate(() -> new byte[4 + random.nextInt(40)])
                .peek(random::nextBytes)
                .limit(50)
                .toList();
    }

    public static void fuzzerInitialize() throws IOException {
        Disk memory = new Disk() {
            @Override
            public void forceDirectory(Path directory) {
                // The file system is in memory.
            }
        };
        for (Segment segment : SEGMENTS) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            RecordStream records = new RecordStream(bytes, STORE);
            for (long sequence = segment.firstSequence();
                    sequence < segment.firstSequence() + RECORDS / 2;
                    sequence++) {
                records.visit(new JournalRecord().entries(sequence, 1, payload(sequence), 0, payload(sequence).length));
            }
            bytes.write(new byte[SPARE_BYTES]);
            Files.createDirectories(segment.directory());
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (GZIPOutputStream gzip = new GZIPOutputStream(compressed)) {
                bytes.writeTo(gzip);
            }
            ORIGINALS.put(
                    segment.number() == 1 ? segment.archive() : segment.file(),
                    (segment.number() == 1 ? compressed : bytes).toByteArray());
        }
        new Head(STORE, 2, RECORDS / 2 + 1, SPARE_BYTES, false).write(JOURNAL, memory);
        try (SnapshotDraft draft = new SnapshotDraft(SNAPSHOT, STORE, memory)) {
            draft.write(ByteBuffer.wrap(payload(1)));
            draft.publish();
        }
        for (Path file : List.of(Head.file(JOURNAL), SNAPSHOT.path())) {
            ORIGINALS.put(file, Files.readAllBytes(file));
        }
    }

    /** A real event, which names its sequence. */
    private static byte[] payload(long sequence) {
        return PAYLOADS.computeIfAbsent(sequence, JournalFuzzer::newPayload);
    }

    private static byte[] newPayload(long sequence) {
        try (State state = new State()) {
            EventLog log = new EventLog(new EventApplier(state), 0);
            OrderReservedWriter event = new OrderReservedWriter(log);
            event.begin(sequence, 1, 0, false, true, false, false);
            event.add(1, 1, 0, 5, Absent.LONG, Absent.LONG, 0, false);
            event.end(Text.of("order-" + sequence), Text.ABSENT);
            return Arrays.copyOf(log.output().bytes(), log.output().length());
        }
    }

    public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
        boolean mended = data.consumeBoolean();
        Map<Path, byte[]> files = new LinkedHashMap<>(ORIGINALS);
        while (data.remainingBytes() > 0) {
            files.compute(data.pickValue(ORIGINALS.keySet()), (file, bytes) -> edited(bytes, data));
        }
        if (mended) {
            files.compute(SEGMENTS.get(1).file(), (file, bytes) -> withChecksumsMended(bytes.clone()));
        }
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
        // Jazzer sees which checksum is expected, so it can forge a HEAD, which then rightly says where the journal
        // ends.
        boolean headIsOurs = Arrays.equals(files.get(Head.file(JOURNAL)), ORIGINALS.get(Head.file(JOURNAL)));
        RecordVisitor check = record -> check(record, mended);

        orReport(() -> {
            AtomicLong next = new AtomicLong(1);
            JournalEnd end = new JournalReader(JOURNAL).readAll(0, record -> {
                assertThat(record.firstSequence()).isEqualTo(next.getAndSet(record.lastSequence() + 1));
                check.visit(record);
            });
            assertThat(end.lastSequence()).isEqualTo(next.get() - 1).isGreaterThan(headIsOurs ? RECORDS / 2 : -1);
        });
        orReport(() -> JournalSalvage.survey(JOURNAL, 0).read(check));
        orReport(() -> SNAPSHOT.read(STORE, block -> assertThat(block).isEqualTo(ByteBuffer.wrap(payload(1)))));
    }

    private static void check(JournalRecord record, boolean mended) {
        if (!mended) {
            assertThat(Arrays.copyOfRange(record.bytes(), record.offset(), record.offset() + record.length()))
                    .isEqualTo(payload(record.firstSequence()));
        }
        try {
            int end = record.offset() + record.length();
            for (int at = record.offset(); at < end; ) {
                at = EVENTS.read(record.bytes(), at, end);
            }
        } catch (InvalidMessageException e) {
            assertThat(mended).isTrue();
        }
    }

    private static byte[] edited(byte[] bytes, FuzzedDataProvider data) {
        int at = data.consumeInt(0, bytes.length);
        int from = data.consumeInt(0, bytes.length);
        byte[] patch = data.consumeBoolean()
                ? data.consumeBytes(data.consumeInt(0, 12))
                : Arrays.copyOfRange(bytes, from, from + data.consumeInt(0, 300));
        int resume =
                switch (data.consumeInt(0, 5)) {
                    case 0 -> at;
                    case 1 -> bytes.length;
                    default -> Math.min(at + patch.length, bytes.length);
                };
        return ByteBuffer.allocate(at + patch.length + bytes.length - resume)
                .put(bytes, 0, at)
                .put(patch)
                .put(bytes, resume, bytes.length - resume)
                .array();
    }

    private static byte[] withChecksumsMended(byte[] bytes) {
        for (int at = 0; at + JournalRecord.HEADER_LENGTH <= bytes.length; at += Integer.BYTES) {
            int length = Bytes.getInt(bytes, at + JournalRecord.LENGTH_OFFSET);
            if (Bytes.getInt(bytes, at) == JournalRecord.MAGIC
                    && length >= 0
                    && length <= bytes.length - at - JournalRecord.HEADER_LENGTH) {
                CRC32C crc = new CRC32C();
                crc.update(
                        bytes,
                        at + JournalRecord.LENGTH_OFFSET,
                        JournalRecord.HEADER_LENGTH - JournalRecord.LENGTH_OFFSET + length);
                Bytes.putInt(bytes, at + JournalRecord.CRC_OFFSET, (int) crc.getValue());
            }
        }
        return bytes;
    }

    private interface Reading {
        void run() throws IOException;
    }

    private static void orReport(Reading reading) throws IOException {
        try {
            reading.run();
        } catch (DamagedException | NewerFormatException e) {
            assertThat(e).hasMessageStartingWith(JOURNAL.toString());
        }
    }
}
