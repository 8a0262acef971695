package io.holdfast.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What replaying a store's whole journal showed.
 *
 * @param events the events replayed
 * @param matchedSnapshotSequences the sequences of the snapshots that equal the replayed state, byte for byte
 * @param tornTail an unfinished write after the last event, which is what a crash normally leaves
 * @param problems empty if the store is sound
 */
public record Verification(
        long events,
        List<Long> matchedSnapshotSequences,
        Books books,
        @Nullable String tornTail,
        List<String> problems) {
    public boolean isSound() {
        return problems.isEmpty();
    }
}
