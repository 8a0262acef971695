package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.event.OrderReservedWriter;
import io.holdfast.engine.event.UnitsOverdrawnWriter;
import io.holdfast.engine.state.EventApplier;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.Disk;
import io.holdfast.journal.Journal;
import io.holdfast.journal.JournalEnd;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.SnapshotDraft;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Risk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
    @TempDir
    Path directory;

    private StoreDirectory store;

    @BeforeEach
    void runASale() throws IOException {
        store = new StoreDirectory(directory);
        try (HoldfastEngine shop = HoldfastEngine.open(directory)) {
            shop.receive("delivery", "mug", 10).value();
            shop.call(new Batch()
                    .reserve("A", "mug", 1)
                    .reserve("B", "mug", 2)
                    .reserve("C", "mug", 3)
                    .confirm("B")
                    .confirm("C")
                    .ship("parcel", "C"));
            shop.snapshotAndWait();
        }
    }

    @Test
    void totalsASoundStore() throws IOException {
        Verification check = Verifier.verify(directory);

        assertThat(check.problems()).isEmpty();
        assertThat(check.books()).isEqualTo(new Books(1, 3, 10, 3, 7, 1, 2, 0));
        assertThat(check.matchedSnapshotSequences()).containsExactly(check.events());
    }

    @Test
    void comparesARunningStoreWithItsLiveState() throws IOException {
        try (HoldfastEngine shop = HoldfastEngine.open(directory)) {
            shop.cancel("A").value();

            Verification check = Verifier.verifyAgainst(directory, shop);

            assertThat(check.problems()).isEmpty();
            assertThat(check.matchedSnapshotSequences())
                    .contains(shop.getStatus().value().sequence());
            assertThatThrownBy(() -> Verifier.verify(directory)).hasMessageContaining("in use");
        }
    }

    @Test
    void findsALiveStateThatTheJournalDoesNotExplain() throws IOException {
        SnapshotFile snapshot = SnapshotFile.list(store.snapshots()).get(0);
        long storeId = new JournalReader(store.journal()).storeId();
        try (SnapshotDraft forged = new SnapshotDraft(snapshot, storeId, Disk.REAL)) {
            snapshot.read(storeId, block -> {
                // The stock table's first page: onHand is the first field of row 1, which is the page's second half.
                if (block.getInt(0) == 4 && block.getInt(4) == 0) {
                    block.putLong(8 + (block.limit() - 8) / 2, 999);
                }
                forged.write(block);
            });
            forged.publish();
        }

        try (HoldfastEngine shop = HoldfastEngine.open(directory)) {
            assertThat(shop.getStock("mug").value().onHand()).isEqualTo(999);
            assertThat(Verifier.verifyAgainst(directory, shop).problems())
                    .singleElement()
                    .asString()
                    .contains("row 1 of the Stock table");
        }
    }

    @ParameterizedTest
    @CsvSource({"false, took more than was free", "true, passed an overdraft limit"})
    void findsAnEventThatSoldMoreThanThereWas(boolean asOverdraft, String problem) throws IOException {
        JournalEnd end = new JournalReader(store.journal()).readAll(0, record -> {});
        try (State state = new State();
                Journal journal = Journal.resume(store.journal(), end, Disk.REAL)) {
            StateImage.load(SnapshotFile.list(store.snapshots()).get(0), journal.storeId(), state);
            EventLog log = new EventLog(new EventApplier(state), 0);
            OrderReservedWriter event = new OrderReservedWriter(log);
            event.begin(Long.MAX_VALUE, 1, 0, false, true, false, false);
            event.add(1, Locations.MAIN, 0, 5, Absent.LONG, Absent.LONG, 0, false);
            event.end(Text.of("greedy"), Text.ABSENT);
            if (asOverdraft) {
                UnitsOverdrawnWriter overdraft = new UnitsOverdrawnWriter(log);
                overdraft.begin();
                overdraft.add(0, 1, Locations.MAIN, 1, Risk.LOW.code());
                overdraft.end(Text.of("greedy"));
            }
            journal.append(new JournalRecord()
                    .entries(
                            end.lastSequence() + 1,
                            log.count(),
                            log.output().bytes(),
                            0,
                            log.output().length()));
        }

        assertThat(Verifier.verify(directory).problems()).containsExactly("SKU \"mug\": order \"greedy\" " + problem);
    }

    @Test
    void namesTheFileAndByteOfDamage() throws IOException {
        Path file;
        try (Stream<Path> files = Files.walk(store.journal())) {
            file = files.filter(path -> path.toString().endsWith(".cq4"))
                    .findFirst()
                    .orElseThrow();
        }
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        Files.writeString(file, bytes.replace("parcel", "pArcel"), StandardCharsets.ISO_8859_1);

        assertThat(Verifier.verify(directory).problems())
                .singleElement()
                .asString()
                .startsWith(file + " is damaged at byte ");
    }

    @Test
    void refusesADirectoryThatIsNoStore(@TempDir Path empty) {
        assertThatThrownBy(() -> Verifier.verify(empty)).hasMessageContaining("is not a Holdfast data directory");
        assertThat(empty).isEmptyDirectory();
    }
}
