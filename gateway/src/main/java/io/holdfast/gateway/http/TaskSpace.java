package io.holdfast.gateway.http;

import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.Result;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * The directory for tasks' bodies and replies.
 *
 * @param sparedBytes the part of its disk that they leave free
 */
public record TaskSpace(Path directory, long sparedBytes) {
    /** Smaller files always fit, so that a short statement can be had on a disk that is nearly full. */
    private static final long LOOK_BYTES = 1 << 20;

    /** Makes the directory, which must not exist yet, for its owner alone. */
    public static TaskSpace create(Path directory, long sparedBytes) throws IOException {
        Files.createDirectory(
                directory, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        return new TaskSpace(directory, sparedBytes);
    }

    Path newFile() throws IOException {
        return Files.createTempFile(directory, null, null);
    }

    /** Throws {@link RefusedException} if a file may not grow so. */
    void checkGrowth(long length, long more) throws IOException {
        if ((length + more) / LOOK_BYTES > length / LOOK_BYTES
                && Files.getFileStore(directory).getUsableSpace() < sparedBytes) {
            throw new RefusedException(
                    Result.DISK_FULL, "the server's disk is nearly full, and the rest is kept for the journal");
        }
    }

    /** Writes to a new file's channel, as long as there is room. */
    OutputStream streamTo(FileChannel file) {
        return new FilterOutputStream(Channels.newOutputStream(file)) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                checkGrowth(file.position(), length);
                out.write(bytes, offset, length);
            }
        };
    }
}
