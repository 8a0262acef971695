package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Recovery;
import io.holdfast.engine.store.StateImage;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.SnapshotFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each byte of a store in turn, or with -Dholdfast.flipStride=N every Nth. The empty stretches are only sampled. */
@Timeout(1200)
class FlippedByteTest {
    private static final int STRIDE = Integer.getInteger("holdfast.flipStride", 7);
    private static final int EMPTY_STRIDE = 500_009;
    private static final int NEAR_BYTES = 64;

    @Test
    void isHarmlessOrReportedWithItsPlaceAndNeverGivesWrongStock(@TempDir Path folder) throws IOException {
        OldStore store = OldStore.in(folder);
        Archiver.archive(folder, Optional.empty());
        SnapshotFile truth;
        try (HoldfastEngine shop = HoldfastEngine.open(folder)) {
            truth = SnapshotFile.of(
                    folder.resolve("snapshots"), shop.snapshotAndWait().snapshotSequence());
        }
        truth = new SnapshotFile(Files.move(truth.path(), folder.resolve("truth")), truth.sequence());
        Verification sound = Verifier.verify(folder);
        Map<String, Integer> outcomes = new TreeMap<>();

        for (Path file :
                store.files().stream().filter(path -> !path.endsWith("truth")).toList()) {
            for (int offset : offsetsToFlip(Files.readAllBytes(file))) {
                OldStore.flip(file, offset);
                Verification check = Verifier.verify(folder);
                if (check.isSound()) {
                    assertThat(check).as("%s at %d", file, offset).isEqualTo(sound);
                } else {
                    assertThat(check.problems().get(0)).startsWith(file + " is damaged at byte ");
                }
                outcomes.merge(
                        (check.isSound() ? "harmless, " : "reported, ") + start(folder, file, truth), 1, Integer::sum);
                OldStore.flip(file, offset);
            }
        }

        System.out.println("Flipped bytes: " + outcomes);
        assertThat(outcomes)
                .containsOnlyKeys("harmless, started right", "reported, started right", "reported, refused to start");
    }

    private static int[] offsetsToFlip(byte[] bytes) {
        BitSet chosen = new BitSet();
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] != 0 || bytes.length < 1 << 15) {
                chosen.set(Math.max(at - NEAR_BYTES, 0), Math.min(at + NEAR_BYTES, bytes.length));
            }
        }
        return IntStream.range(0, bytes.length)
                .filter(at -> chosen.get(at) ? at % STRIDE == 0 : at % EMPTY_STRIDE == 0)
                .toArray();
    }

    /** Recovers as a start does, and compares every row with the undamaged store's. */
    private static String start(Path folder, Path flipped, SnapshotFile truth) throws IOException {
        try (State state = Recovery.of(new StoreDirectory(folder), State::new).state()) {
            assertThat(StateImage.firstDifference(truth, truth.storeId(), state))
                    .isEmpty();
            return "started right";
        } catch (DamagedException e) {
            assertThat(e).hasMessageStartingWith(flipped + " is damaged at byte ");
            return "refused to start";
        } finally {
            if (!Files.exists(flipped)) {
                Files.move(Path.of(flipped + ".damaged"), flipped);
            }
        }
    }
}
