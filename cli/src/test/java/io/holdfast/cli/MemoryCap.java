package io.holdfast.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A memory control group below this process's own, which needs root and version 1. Without one, the JVM is only told. */
final class MemoryCap implements AutoCloseable {
    private final long bytes;
    private final Optional<Path> group;

    MemoryCap(long bytes) throws IOException {
        this.bytes = bytes;
        group = Files.readAllLines(Path.of("/proc/self/cgroup")).stream()
                .filter(line -> line.contains(":memory:"))
                .map(line -> Path.of("/sys/fs/cgroup/memory", line.split(":", 3)[2]))
                .filter(Files::isWritable)
                .map(own ->
                        own.resolve("holdfast-test-" + ProcessHandle.current().pid()))
                .findFirst();
        if (group.isPresent()) {
            Files.writeString(
                    Files.createDirectory(group.get()).resolve("memory.limit_in_bytes"), Long.toString(bytes));
        } else {
            System.out.println("A real memory cap needs root and cgroup v1; checking the server's peak size instead.");
        }
    }

    /** Gives a server the launcher's JVM options in place of the test's, and the cap. */
    void apply(ProcessBuilder server) {
        List<String> command = server.command();
        command.removeIf(word -> word.startsWith("-Xmx"));
        command.add(1, "@" + Path.of("../config/tuning.options").toAbsolutePath());
        server.environment().put("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.mmap_threshold=2097152");
        if (group.isPresent()) {
            command.addAll(
                    0,
                    List.of(
                            "sh",
                            "-c",
                            "echo $$ > \"$0\" && exec \"$@\"",
                            group.get().resolve("cgroup.procs").toString()));
        } else {
            command.add(1, "-XX:MaxRAM=" + bytes);
            command.addAll(List.of("--memory-mb", Long.toString(bytes / 3 >> 20)));
        }
    }

    /** The memory that a process cannot give back, unlike its pages of files. */
    static long anonymousBytes(long pid) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(pid), "status")).stream()
                .filter(line -> line.startsWith("RssAnon:"))
                .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    @Override
    public void close() throws IOException {
        if (group.isPresent()) {
            Files.delete(group.get());
        }
    }
}
