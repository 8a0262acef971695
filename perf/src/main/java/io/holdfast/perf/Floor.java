package io.holdfast.perf;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.Histogram;

/** What no durable server can beat: one sync of a block that is already on disk, and one loopback round trip. */
public record Floor(long syncMicros, long roundTripMicros) {
    private static final int SAMPLES = 10_000;
    private static final int MESSAGE_BYTES = 100;

    @FunctionalInterface
    private interface Step {
        void run() throws IOException;
    }

    static Floor measure() throws IOException {
        return new Floor(sync(), roundTrip());
    }

    /** The machine's own tail: one sync a millisecond, each timed from when it was due, beside so many spinning threads. */
    public record Tail(int busyThreads, long p50Micros, long p99Micros, long p999Micros, long maxMicros) {}

    static Tail tail(int busyThreads, int syncs) throws IOException {
        AtomicBoolean spinning = new AtomicBoolean(true);
        for (int i = 0; i < busyThreads; i++) {
            new Thread(
                            () -> {
                                while (spinning.get()) {
                                    Thread.onSpinWait();
                                }
                            },
                            "holdfast-busy")
                    .start();
        }
        Histogram micros = new Histogram(3);
        try (FileChannel channel = scratchFile()) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(MESSAGE_BYTES);
            long dueNanos = System.nanoTime();
            for (int i = 0; i < syncs; i++, dueNanos += 1_000_000) {
                LockSupport.parkNanos(dueNanos - System.nanoTime());
                channel.write(bytes.clear());
                channel.force(false);
                micros.recordValue(Math.max(System.nanoTime() - dueNanos, 0) / 1000);
            }
        } finally {
            spinning.set(false);
        }
        return new Tail(
                busyThreads,
                micros.getValueAtPercentile(50),
                micros.getValueAtPercentile(99),
                micros.getValueAtPercentile(99.9),
                micros.getMaxValue());
    }

    private static FileChannel scratchFile() throws IOException {
        return FileChannel.open(
                Files.createTempFile("holdfast-floor", null),
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    private static long sync() throws IOException {
        try (FileChannel channel = scratchFile()) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(MESSAGE_BYTES);
            return medianMicros(() -> {
                channel.write(bytes.clear(), 0);
                channel.force(false);
            });
        }
    }

    private static long roundTrip() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket near = new Socket(listener.getInetAddress(), listener.getLocalPort());
                Socket far = listener.accept()) {
            near.setTcpNoDelay(true);
            far.setTcpNoDelay(true);
            FutureTask<Long> echo = new FutureTask<>(() -> far.getInputStream().transferTo(far.getOutputStream()));
            new Thread(echo, "holdfast-echo").start();
            byte[] bytes = new byte[MESSAGE_BYTES];
            return medianMicros(() -> {
                near.getOutputStream().write(bytes);
                near.getInputStream().readNBytes(bytes, 0, bytes.length);
            });
        }
    }

    private static long medianMicros(Step step) throws IOException {
        Histogram nanos = new Histogram(3);
        for (int i = 0; i < SAMPLES; i++) {
            long start = System.nanoTime();
            step.run();
            nanos.recordValue(System.nanoTime() - start);
        }
        return Math.round(nanos.getValueAtPercentile(50) / 1000.0);
    }
}
