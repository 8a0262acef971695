package io.holdfast.journal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** What durability rests on. Tests substitute one that fails or fills up. */
public interface Disk {
    Disk REAL = new Disk() {};

    /** Returns once the file's contents would survive a power cut. After a failure it must never be retried. */
    default void force(FileChannel channel, Path file) throws IOException {
        channel.force(false);
    }

    default long usableBytes(Path directory) {
        return directory.toFile().getUsableSpace();
    }
}
