package io.holdfast.perf;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.FutureTask;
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

    private static long sync() throws IOException {
        Path file = Files.createTempFile("holdfast-floor", null);
        try (FileChannel channel =
                FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE)) {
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
