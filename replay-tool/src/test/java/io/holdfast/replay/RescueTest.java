package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
                        List.of(), 0, Verifier.verify(old.root()).events(), 0));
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
}
