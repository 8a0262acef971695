package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiverTest {
    @TempDir
    Path folder;

    private OldStore store;

    @BeforeEach
    void create() throws IOException {
        store = OldStore.in(folder.resolve("data"));
    }

    @Test
    void segmentsBehindBothSnapshotsAreCompressedThenMovedAndStillRead() throws IOException {
        Verification before = Verifier.verify(store.root());

        assertThat(Archiver.archive(store.root(), Optional.empty()).segments()).isEqualTo(2);
        assertThat(Archiver.archive(store.root(), Optional.empty()).segments()).isZero();
        assertThat(store.files())
                .filteredOn(file -> file.toString().endsWith(".cq4"))
                .hasSize(2);
        assertThat(Verifier.verify(store.root())).isEqualTo(before);

        try (HoldfastEngine running = HoldfastEngine.open(store.root())) {
            assertThat(Archiver.archive(store.root(), Optional.of(folder.resolve("cold")))
                            .segments())
                    .isEqualTo(2);
            assertThat(Verifier.verifyAgainst(store.root(), running).books()).isEqualTo(before.books());
        }
        assertThat(DurableFiles.list(folder.resolve("cold"))).hasSize(2);

        DurableFiles.deleteTree(store.root().resolve("snapshots"));
        try (HoldfastEngine fromTheFirstEvent = HoldfastEngine.open(store.root())) {
            assertThat(fromTheFirstEvent.getStock("mug").value().held()).isEqualTo(OldStore.HELD);
        }
    }

    @Test
    void anArchiveThatIsAwayDoesNotStopAStartAndIsNamedWhenNeeded() throws IOException {
        Archiver.archive(store.root(), Optional.of(folder.resolve("cold")));
        Files.move(folder.resolve("cold"), folder.resolve("unmounted"));

        HoldfastEngine.open(store.root()).close();

        assertThat(Verifier.verify(store.root()).problems())
                .singleElement()
                .asString()
                .contains("was archived to", "cold");
    }

    @Test
    void nothingIsArchivedWithoutTwoVerifiedSnapshots() throws IOException {
        Path snapshot =
                SnapshotFile.list(store.root().resolve("snapshots")).get(1).path();
        OldStore.flip(snapshot, 100);
        assertThatThrownBy(() -> Archiver.archive(store.root(), Optional.empty()))
                .hasMessageContaining("is damaged at byte");

        Files.delete(snapshot);
        assertThatThrownBy(() -> Archiver.archive(store.root(), Optional.empty()))
                .hasMessageContaining("needs two snapshots");
        assertThat(store.files()).noneMatch(file -> file.toString().endsWith(".gz"));
    }

    @Test
    void copiesOfAStoreThatWentTheirOwnWaysShareAFolder() throws IOException {
        List<OldStore> copies = List.of(store, store.copyTo(folder.resolve("copy")));
        for (OldStore copy : copies) {
            for (int start = 0; start < 3; start++) {
                try (HoldfastEngine shop = HoldfastEngine.open(copy.root())) {
                    shop.receive("more-" + start, "mug", 1 + copies.indexOf(copy))
                            .value();
                    shop.snapshotAndWait();
                }
            }
            Archiver.archive(copy.root(), Optional.of(folder.resolve("cold")));
        }

        for (OldStore copy : copies) {
            Verification check = Verifier.verify(copy.root());
            assertThat(check.problems()).isEmpty();
            assertThat(check.books().onHand()).isEqualTo(13 + 3 * copies.indexOf(copy));
        }
    }

    @Test
    void theJournalItselfIsNoPlaceForAnArchive() throws IOException {
        assertThatThrownBy(() -> Archiver.archive(store.root(), Optional.of(store.segment(0))))
                .hasMessageContaining("is inside");
        assertThat(Verifier.verify(store.root()).problems()).isEmpty();
    }
}
