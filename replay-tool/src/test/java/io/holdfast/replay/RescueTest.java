package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.message.OrderLine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RescueTest {
    @TempDir
    Path folder;

    private OldStore old;
    private Path saved;

    @BeforeEach
    void create() throws IOException {
        old = OldStore.in(folder.resolve("data"));
        saved = folder.resolve("saved");
    }

    private Rescue.Findings rescue(long held) throws IOException {
        Map<Path, Integer> before = old.contents();
        Rescue rescue = Rescue.of(old.root());
        rescue.saveTo(saved, false);
        assertThat(old.contents()).isEqualTo(before);
        OldStore.assertHaltedWith(saved, held);
        return rescue.findings();
    }

    @Test
    void aSoundStoreHasNoDamage() throws IOException {
        assertThat(rescue(OldStore.HELD))
                .isEqualTo(new Rescue.Findings(
                        List.of(), 0, Verifier.verify(old.root()).events(), 0, true));
    }

    @Test
    void damageAfterTheLastSnapshotLosesWhatFollows() throws IOException {
        old.damageSegment(3);
        assertThatThrownBy(() -> HoldfastEngine.open(old.root())).isInstanceOf(DamagedException.class);

        Rescue.Findings findings = rescue(OldStore.HELD - 1);

        assertThat(findings.damage())
                .singleElement()
                .asString()
                .contains(old.segment(3).toString(), "at byte", "are unreadable");
        assertThat(findings.historyAfter()).isZero();
        assertThat(findings.lostEvents()).isEqualTo(2);
    }

    @Test
    void damageBehindASnapshotLosesOnlyHistoryAndTheNewStoreLivesOn() throws IOException {
        old.damageSegment(0);

        Rescue.Findings findings = rescue(OldStore.HELD);

        assertThat(findings.lostEvents()).isZero();
        assertThat(findings.historyAfter())
                .isEqualTo(SnapshotFile.list(old.root().resolve("snapshots"))
                        .get(1)
                        .sequence());
        DurableFiles.deleteTree(saved.resolve("snapshots"));
        assertThat(Rescue.of(saved).findings().damage()).isEmpty();
        Backup.write(saved, folder.resolve("backup.zip"));
        assertThat(Backup.restore(folder.resolve("backup.zip"), folder.resolve("again"), false)
                        .revokedTokens())
                .containsExactly("web-shop");
        assertThat(Verifier.verify(folder.resolve("again")).books().held()).isEqualTo(OldStore.HELD + 1);
    }

    @Test
    void aLostHeadLosesNothing() throws IOException {
        Files.delete(old.root().resolve("journal/HEAD"));

        assertThat(rescue(OldStore.HELD).damage()).first().asString().contains("HEAD");
    }

    @Test
    void aLostSegmentAndADamagedSnapshotAreBothNamed() throws IOException {
        DurableFiles.deleteTree(old.segment(2));
        OldStore.flip(SnapshotFile.list(old.root().resolve("snapshots")).get(0).path(), 100);

        Rescue.Findings findings = rescue(2);

        assertThat(findings.damage()).hasSize(2).anyMatch(fault -> fault.contains(".snapshot"));
        assertThat(findings.lostEvents()).isEqualTo(4);
    }

    @Test
    void aSnapshotAloneIsEnough() throws IOException {
        DurableFiles.deleteTree(old.root().resolve("journal"));

        assertThat(rescue(3).damage()).last().asString().contains("later events may be lost");
    }

    @Test
    void withNoBeginningNothingIsWritten() throws IOException {
        DurableFiles.deleteTree(old.segment(0));
        DurableFiles.deleteTree(old.root().resolve("snapshots"));

        assertThatThrownBy(() -> Rescue.of(old.root()).saveTo(saved, false))
                .hasMessageContaining("nothing can be saved");
        assertThatThrownBy(() -> Rescue.checkTarget(old.root(), old.root().resolve("a/b")))
                .hasMessageContaining("is inside");
        assertThat(saved).doesNotExist();
    }

    @Test
    void aNewestSegmentThatWasCutShortIsDamageWithNoKnownEnd() throws IOException {
        try (HoldfastEngine shop = HoldfastEngine.open(old.root())) {
            shop.reserve("kept", OrderLine.of("mug", 1)).value();
            shop.reserve("cut-off", OrderLine.of("mug", 1)).value();
            old = old.copyTo(folder.resolve("copy"));
        }
        Path file = old.segment(4).resolve("19700101F.cq4");
        int cut = Files.readString(file, StandardCharsets.ISO_8859_1).indexOf("cut-off");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), cut));
        String place = file + " is damaged at byte " + cut;

        assertThatThrownBy(() -> HoldfastEngine.open(old.root()).close()).hasMessageStartingWith(place);
        assertThatThrownBy(() -> Backup.write(old.root(), folder.resolve("backup.zip")))
                .hasMessageStartingWith(place);
        assertThat(Verifier.verify(old.root()).problems())
                .singleElement()
                .asString()
                .startsWith(place);
        assertThat(rescue(OldStore.HELD + 1).damage())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith(place),
                        second -> assertThat(second).contains("end is unknown"));
    }

    /** A directory in a file's place cannot be read even by root. */
    @ParameterizedTest
    @CsvSource({"HEAD, 0, 4", ".cq4, 0, 4", ".cq4, 3, 3", ".snapshot, 1, 4", ".gz, 0, 4"})
    void aFileThatCannotBeReadIsNamedAndTheRestIsSaved(String ending, int index, int held) throws IOException {
        if (ending.equals(".gz")) {
            Archiver.archive(old.root(), Optional.empty());
        }
        Path file = old.files().stream()
                .filter(path -> path.toString().endsWith(ending))
                .toList()
                .get(index);
        Files.delete(file);
        Files.createDirectory(file);

        assertThat(rescue(held).damage()).anyMatch(fault -> fault.startsWith(file + " cannot be read"));
        assertThatThrownBy(() -> Verifier.verify(old.root())).hasMessageStartingWith(file + " cannot be read");
    }
}
