package io.holdfast.client;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.pipeline.ReusingAllocator;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The one I/O thread of all clients in a process. It lives while any is open. */
final class SharedEventLoop {
    private static @Nullable EventLoopGroup group;
    private static ByteBufAllocator allocator = ByteBufAllocator.DEFAULT;
    private static int users;

    private SharedEventLoop() {}

    // Its successor is not in Netty 4.1, which Spring Boot 3 and others impose on their applications.
    @SuppressWarnings("deprecation")
    static synchronized EventLoop acquire() {
        if (group == null) {
            allocator = new ReusingAllocator();
            group = new NioEventLoopGroup(1, new DefaultThreadFactory("holdfast-client", true));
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
