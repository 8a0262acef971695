package io.holdfast.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Keeps two engines off one directory. Chronicle's own lock covers a single append, and outlives a crash. */
public final class DirectoryLock implements Closeable {
    // Closing any channel to a file drops the process's lock on it, so a second one must never be opened.
    private static final Set<Path> HELD_HERE = new HashSet<>();

    // A probe takes a byte of its own for a moment, so that it can never make a starting engine think it is the second.
    private static final int OWNER_BYTE = 0;
    private static final int PROBED_BYTE = 1;

    private final Path directory;
    private final FileChannel channel;

    private DirectoryLock(Path directory, FileChannel channel) {
        this.directory = directory;
        this.channel = channel;
    }

    /** The lock, or nothing if an engine in this or another process holds it. */
    public static Optional<DirectoryLock> tryAcquire(Path directory) throws IOException {
        Path real = directory.toRealPath();
        synchronized (HELD_HERE) {
            if (HELD_HERE.contains(real)) {
                return Optional.empty();
            }
            FileChannel channel =
                    FileChannel.open(real.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock(OWNER_BYTE, 1, false) == null) {
                channel.close();
                return Optional.empty();
            }
            channel.lock(PROBED_BYTE, 1, false);
            HELD_HERE.add(real);
            return Optional.of(new DirectoryLock(real, channel));
        }
    }

    /** Whether an engine has this very directory open, as opposed to one that it was copied from. */
    public static boolean isHeld(Path directory) throws IOException {
        Path real = directory.toRealPath();
        synchronized (HELD_HERE) {
            if (HELD_HERE.contains(real)) {
                return true;
            }
            try (FileChannel channel = FileChannel.open(real.resolve("lock"))) {
                return channel.tryLock(PROBED_BYTE, 1, true) == null;
            } catch (NoSuchFileException e) {
                return false;
            }
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD_HERE) {
            if (channel.isOpen()) {
                HELD_HERE.remove(directory);
                channel.close();
            }
        }
    }
}
