package io.holdfast.journal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/**
 * Gives the pages of large files back to Linux. They are seldom read again, and at full speed they would push everything else out
 * of the cache; reusing them is also cheaper than touching fresh memory.
 */
final class PageCache {
    /** As a length. */
    static final long TO_THE_END = 0;

    private static final int READ_ONLY = 0;
    private static final int DONT_NEED = 4;
    private static final int STEP_BYTES = 2 << 20;
    private static final int READ_STEP_BYTES = 8 << 20;
    private static final long REST_NANOS = 4_000_000;

    private PageCache() {}

    /** In steps, since the file's writer waits for the same locks. {@code length} is a multiple of 2 MiB. */
    static void dropInBackground(Path file, long offset, long length) {
        Runnable steps = () -> {
            for (long done = 0; done < length; done += STEP_BYTES) {
                drop(file, offset + done, STEP_BYTES);
                LockSupport.parkNanos(REST_NANOS);
            }
        };
        Thread dropper = new Thread(steps, "holdfast-cache");
        dropper.setDaemon(true);
        dropper.start();
    }

    /** Reads a file from its start, dropping what lies well behind. */
    static InputStream readOnce(Path file) throws IOException {
        return new FilterInputStream(Files.newInputStream(file)) {
            private long position;
            private long droppedTo;

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                position += Math.max(count, 0);
                for (; position - droppedTo >= 2L * READ_STEP_BYTES; droppedTo += READ_STEP_BYTES) {
                    drop(file, droppedTo, READ_STEP_BYTES);
                }
                return count;
            }
        };
    }

    static void drop(Path file, long offset, long length) {
        Linux.hint(libc -> {
            int descriptor = libc.open(file.toString(), READ_ONLY);
            if (descriptor >= 0) {
                libc.adviseFile(descriptor, offset, length, DONT_NEED);
                libc.close(descriptor);
            }
        });
    }
}
