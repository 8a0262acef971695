package io.holdfast.client;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.pipeline.ReusingAllocator;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The one I/O thread of all clients in a process. It lives while any is open. */
final class SharedEventLoop {
    private static @Nullable EventLoopGroup group;
    private static ByteBufAllocator allocator = ByteBufAllocator.DEFAULT;
    private static int users;

    private SharedEventLoop() {}

    static synchronized EventLoop acquire() {
        if (group == null) {
            allocator = new ReusingAllocator();
            group = new MultiThreadIoEventLoopGroup(
                    1, new DefaultThreadFactory("holdfast-client", true), NioIoHandler.newFactory());
        }
        users++;
        return group.next();
    }

    /** The buffers of the loop that {@link #acquire} gave. */
    static synchronized ByteBufAllocator allocator() {
        return allocator;
    }

    static synchronized void release() {
        if (--users == 0) {
            var unused = requireNonNull(group).shutdownGracefully(0, 1, TimeUnit.SECONDS);
            group = null;
        }
    }
}
