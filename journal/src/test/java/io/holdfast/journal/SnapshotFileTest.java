package io.holdfast.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotFileTest {
    private static final long STORE = 7;

    @TempDir
    Path directory;

    private SnapshotFile write(boolean publish) throws IOException {
        SnapshotFile file = SnapshotFile.of(directory, 42);
        try (SnapshotDraft draft = new SnapshotDraft(file, STORE, Disk.REAL)) {
            draft.write(UTF_8.encode("first"));
            draft.write(UTF_8.encode("second"));
            if (publish) {
                draft.publish();
            }
        }
        return file;
    }

    private static List<String> read(SnapshotFile file, long store) throws IOException {
        List<String> blocks = new ArrayList<>();
        file.read(store, block -> blocks.add(UTF_8.decode(block).toString()));
        return blocks;
    }

    @Test
    void isReadOnlyByItsOwnStore() throws IOException {
        SnapshotFile file = write(true);

        assertThat(read(file, STORE)).containsExactly("first", "second");
        assertThatThrownBy(() -> read(file, STORE + 1)).hasMessageContaining("another store");
    }

    @Test
    void leavesNothingUnlessPublished() throws IOException {
        write(false);

        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void reportsEveryFlippedByteAndEveryTruncation() throws IOException {
        SnapshotFile file = write(true);
        byte[] whole = Files.readAllBytes(file.path());
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                Files.write(file.path(), damaged);
                assertThatThrownBy(() -> read(file, STORE))
                        .isInstanceOf(DamagedException.class)
                        .hasMessageContaining("at byte");
            }
        }
    }
}
