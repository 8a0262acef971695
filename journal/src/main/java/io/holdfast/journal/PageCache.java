package io.holdfast.journal;

import java.nio.file.Path;
import jnr.ffi.LibraryLoader;
import jnr.ffi.Platform;
import org.slf4j.LoggerFactory;

/**
 * Gives the journal's old pages back to Linux. They are read again only in recovery, and at full speed they would push
 * everything else out of the cache; reusing them is also cheaper than touching fresh memory. It is only a hint, so
 * nothing depends on its success.
 */
final class PageCache {
    private static final int READ_ONLY = 0;
    private static final int DONT_NEED = 4;

    /** Java has no call for this. Public only because JNR implements it. */
    public interface Libc {
        int open(String path, int flags);

        int advise(int descriptor, long offset, long length, int advice);

        int close(int descriptor);
    }

    private static final class Linked {
        static final Libc LIBC =
                LibraryLoader.create(Libc.class).map("advise", "posix_fadvise").load("c");
    }

    private PageCache() {}

    static void dropInBackground(Path file, long offset, long length) {
        if (Platform.getNativePlatform().getOS() == Platform.OS.LINUX) {
            Thread dropper = new Thread(() -> drop(file, offset, length), "holdfast-cache");
            dropper.setDaemon(true);
            dropper.setUncaughtExceptionHandler(
                    (thread, e) -> LoggerFactory.getLogger(PageCache.class).debug("The hint was not given", e));
            dropper.start();
        }
    }

    private static void drop(Path file, long offset, long length) {
        int descriptor = Linked.LIBC.open(file.toString(), READ_ONLY);
        if (descriptor >= 0) {
            Linked.LIBC.advise(descriptor, offset, length, DONT_NEED);
            Linked.LIBC.close(descriptor);
        }
    }
}
