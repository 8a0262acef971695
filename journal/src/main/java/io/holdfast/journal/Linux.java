package io.holdfast.journal;

import java.util.function.Consumer;
import jnr.ffi.LibraryLoader;
import jnr.ffi.Platform;
import org.slf4j.LoggerFactory;

/** Hints to the kernel that Java has no call for. Only speed depends on them, so elsewhere they do nothing. */
public final class Linux {
    private static final int NO_HUGE_PAGES = 15;

    /** Public only because JNR implements it. */
    public interface Libc {
        int open(String path, int flags);

        int adviseFile(int descriptor, long offset, long length, int advice);

        int close(int descriptor);

        int madvise(long address, long length, int advice);

        long syscall(long number, long thread, byte[] attributes, long third, long fourth);
    }

    private static final class Linked {
        static final Libc LIBC = LibraryLoader.create(Libc.class)
                .map("adviseFile", "posix_fadvise")
                .load("c");
    }

    private Linux() {}

    /** For memory that starts at a page and has not been touched. */
    public static void useSmallPages(long address, long length) {
        hint(libc -> libc.madvise(address, length, NO_HUGE_PAGES));
    }

    static void hint(Consumer<Libc> calls) {
        try {
            if (Platform.getNativePlatform().getOS() == Platform.OS.LINUX) {
                calls.accept(Linked.LIBC);
            }
        } catch (LinkageError e) {
            LoggerFactory.getLogger(Linux.class).debug("The hint was not given", e);
        }
    }
}
