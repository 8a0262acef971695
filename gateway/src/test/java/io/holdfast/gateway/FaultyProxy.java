package io.holdfast.gateway;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/** A loopback proxy that can swallow replies, or cut each connection after some of them. */
final class FaultyProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final AtomicInteger connections = new AtomicInteger();
    private volatile int cutAfterBytes = Integer.MAX_VALUE;
    private volatile boolean swallowing;

    FaultyProxy(int target) throws IOException {
        inBackground(() -> {
            while (true) {
                Socket near = listener.accept();
                Socket far = new Socket(listener.getInetAddress(), target);
                connections.incrementAndGet();
                inBackground(() -> {
                    try (far) {
                        return near.getInputStream().transferTo(far.getOutputStream());
                    }
                });
                inBackground(() -> passReplies(far, near));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    int connections() {
        return connections.get();
    }

    void cutAfter(int replyBytes) {
        cutAfterBytes = replyBytes;
    }

    void swallowReplies(boolean swallow) {
        swallowing = swallow;
    }

    private int passReplies(Socket from, Socket to) throws IOException {
        int passed = 0;
        try (to) {
            byte[] bytes = new byte[1000];
            for (int count;
                    passed < cutAfterBytes && (count = from.getInputStream().read(bytes)) > 0;
                    passed += count) {
                to.getOutputStream().write(bytes, 0, swallowing ? 0 : count);
            }
        }
        return passed;
    }

    /** Each task ends with an exception when its socket is closed. */
    private static void inBackground(Callable<?> task) {
        Thread thread = new Thread(new FutureTask<>(task));
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
