package io.holdfast.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Every write that durability rests on goes through here, so that tests can fail, tear and forget them. */
public interface Disk {
    Disk REAL = new Disk() {};

    /** Appends all of {@code bytes}. */
    default void write(FileChannel channel, ByteBuffer bytes, Path file) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    /** Returns once the file's contents would survive a power cut. After a failure it must never be retried. */
    default void force(FileChannel channel, Path file) throws IOException {
        channel.force(false);
    }

    /** Returns once the names in a directory would survive a power cut. */
    default void forceDirectory(Path directory) throws IOException {
        try (FileChannel channel = FileChannel.open(directory)) {
            channel.force(true);
        }
    }

    /** Says that what has been synced of a file will not be read soon. */
    default void uncache(Path file) {
        PageCache.drop(file, 0, PageCache.TO_THE_END);
    }

    default long usableBytes(Path directory) {
        return directory.toFile().getUsableSpace();
    }

    /** Creates a segment's file with its first record. Each will be found in {@code record}, with a word to spare. */
    default SegmentWriter createSegment(Path file, ByteBuffer record) throws IOException {
        return new ChronicleSegment(file, this, record);
    }
}
