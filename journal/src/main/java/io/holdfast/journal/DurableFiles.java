package io.holdfast.journal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** File operations that survive a power cut once they return. */
public final class DurableFiles {
    private DurableFiles() {}

    /** Creates a directory that only its owner can enter, if there is none. */
    public static void createDirectory(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            Path parent = requireNonNull(directory.toAbsolutePath().getParent());
            createDirectory(parent);
            Files.createDirectory(directory, permissions("rwx------"));
            force(parent);
        }
    }

    /** Gives a file, which only its owner can read, its new contents whole or not at all. */
    public static void replace(Path file, byte[] contents) throws IOException {
        Path draft = draftOf(file);
        Files.deleteIfExists(draft);
        Files.write(Files.createFile(draft, permissions("rw-------")), contents);
        force(draft);
        publish(draft, file);
    }

    static Path draftOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".draft");
    }

    static void publish(Path forcedDraft, Path file) throws IOException {
        Files.move(forcedDraft, file, StandardCopyOption.ATOMIC_MOVE);
        force(requireNonNull(file.toAbsolutePath().getParent()));
    }

    static void force(Path fileOrDirectory) throws IOException {
        try (FileChannel channel = FileChannel.open(fileOrDirectory, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    /** A directory's entries in order of name; none if it does not exist. */
    static List<Path> list(Path directory) throws IOException {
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

    private static FileAttribute<Set<PosixFilePermission>> permissions(String mode) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode));
    }
}
