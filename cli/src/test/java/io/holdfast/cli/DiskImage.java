package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** An ext4 file system in a file, mounted through a loop device. Needs root. */
record DiskImage(Path file, Path mountPoint) implements AutoCloseable {
    static DiskImage create(Path folder, int megabytes) throws IOException {
        Path file = Files.createTempFile(folder, "disk", ".img");
        boolean possible = System.getProperty("user.name").equals("root") && Files.exists(Path.of("/dev/loop-control"));
        Assumptions.assumeTrue(possible, "needs root and loop devices");
        run(
                "mkfs.ext4",
                "-q",
                "-F",
                "-m0",
                "-b4096",
                "-E",
                "lazy_itable_init=0,lazy_journal_init=0",
                file.toString(),
                megabytes + "M");
        return mount(file);
    }

    /** What a power cut now would leave: pages that were never synced have not reached the file. */
    DiskImage afterPowerCut() throws IOException {
        Path copy = Files.createTempFile(file.getParent(), "disk", ".img");
        run("cp", "--sparse=always", file.toString(), copy.toString());
        return mount(copy);
    }

    private static DiskImage mount(Path file) throws IOException {
        Path mountPoint = Files.createTempDirectory(file.getParent(), "mount");
        // The long commit interval keeps ext4 from writing by itself while the image is being copied.
        run("mount", "-o", "loop,commit=600", file.toString(), mountPoint.toString());
        return new DiskImage(file, mountPoint);
    }

    private static void run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue())
                .as(command[0] + ": " + output)
                .isZero();
    }

    @Override
    public void close() throws IOException {
        run("umount", "--lazy", mountPoint.toString());
        Files.delete(file);
    }
}
