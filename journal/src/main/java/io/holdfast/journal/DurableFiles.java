package io.holdfast.journal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** File operations that survive a power cut once they return. */
public record DurableFiles(Disk disk) {
    public static final DurableFiles REAL = new DurableFiles(Disk.REAL);
    public static final Set<PosixFilePermission> PRIVATE_DIRECTORY =
            Set.copyOf(PosixFilePermissions.fromString("rwx------"));

    /** Creates a directory that only its owner can enter, if there is none. */
    public void createDirectory(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            Path parent = parentOf(directory);
            createDirectory(parent);
            Files.createDirectory(directory, PosixFilePermissions.asFileAttribute(PRIVATE_DIRECTORY));
            disk.forceDirectory(parent);
        }
    }

    /** Gives a file, which only its owner can read, its new contents whole or not at all. */
    public void replace(Path file, byte[] contents) throws IOException {
        try (DraftFile draft = new DraftFile(file, disk)) {
            draft.write(contents);
            draft.publish();
        }
    }

    /** Syncs a directory's files and their names. */
    void forceFilesIn(Path directory) throws IOException {
        for (Path file : list(directory)) {
            try (FileChannel channel = FileChannel.open(file)) {
                disk.force(channel, file);
            }
        }
        disk.forceDirectory(directory);
    }

    public static Path parentOf(Path path) {
        return requireNonNull(path.toAbsolutePath().getParent());
    }

    /** Whether a path, which need not exist yet, leads into a directory. */
    public static boolean isInside(Path path, Path directory) throws IOException {
        Path existing = path.toAbsolutePath().normalize();
        while (!Files.exists(existing)) {
            existing = parentOf(existing);
        }
        return existing.toRealPath().startsWith(directory.toRealPath());
    }

    /** A directory's entries in order of name; none if it does not exist. */
    public static List<Path> list(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.sorted().toList();
        }
    }

    public static void deleteTree(Path root) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
