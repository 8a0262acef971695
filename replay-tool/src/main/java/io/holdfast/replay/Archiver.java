package io.holdfast.replay;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.JournalArchive;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.replay.playback.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Archives the journal's segments that a start no longer needs, even if it must fall back one snapshot. */
public final class Archiver {
    private Archiver() {}

    /** Works offline or beside a running engine. With {@code elsewhere}, the archives go there and links stay behind. */
    public static JournalArchive.Outcome archive(Path root, Optional<Path> elsewhere) throws IOException {
        StoreDirectory directory = StoreDirectory.existing(root);
        List<SnapshotFile> snapshots = SnapshotFile.list(directory.snapshots());
        if (snapshots.size() < 2) {
            throw new IOException("archiving needs two snapshots, and " + root + " has " + snapshots.size()
                    + "; take one with: holdfast snapshot");
        }
        Verification check = Verifier.verifyUpTo(root, snapshots.get(0).sequence(), Progress.UNWATCHED);
        if (!check.isSound()) {
            throw new IOException(
                    "nothing was archived, because " + check.problems().get(0));
        }
        List<Long> verified = check.matchedSnapshotSequences();
        if (verified.size() < 2) {
            throw new IOException("the engine replaced a snapshot while it was being verified; try again");
        }
        return JournalArchive.upTo(directory.journal(), verified.get(verified.size() - 2), elsewhere);
    }
}
