package io.holdfast.gateway.binary;

import io.holdfast.protocol.pipeline.IoLoop;
import io.netty.channel.ManualIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.util.concurrent.TimeUnit;

/** A Netty event loop that the engine's logic thread runs between batches. */
final class HostedEventLoop implements IoLoop {
    private final ManualIoEventLoop loop = new ManualIoEventLoop(null, NioIoHandler.newFactory());
    private boolean owned;

    ManualIoEventLoop netty() {
        return loop;
    }

    /** Netty recycles its buffers only on threads that it knows will clean up after them. */
    @Override
    public void enclose(Runnable cycle) {
        FastThreadLocalThread.runWithFastThreadLocal(cycle);
    }

    @Override
    public int poll() {
        return owned().runNow();
    }

    @Override
    public int await(long timeoutNanos) {
        // Zero would mean for ever.
        return owned().run(Math.max(timeoutNanos, 1));
    }

    @Override
    public void wake() {
        // A bare wakeup() is lost if the loop is not yet waiting; a task is not.
        loop.execute(() -> {});
    }

    @Override
    public void close() {
        var unused = owned().shutdownGracefully(0, 1, TimeUnit.SECONDS);
        while (!loop.isTerminated()) {
            loop.runNow();
        }
    }

    private ManualIoEventLoop owned() {
        if (!owned) {
            owned = true;
            loop.setOwningThread(Thread.currentThread());
        }
        return loop;
    }
}
