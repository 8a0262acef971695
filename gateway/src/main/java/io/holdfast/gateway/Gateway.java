package io.holdfast.gateway;

import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.protocol.pipeline.ReusingAllocator;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;

/** The binary TCP door. It runs on its backend's thread, and closes when the backend does. */
public final class Gateway {
    private static final int BACKLOG = 4096;

    /** Low marks make an unread reply count against its connection at once. */
    private static final WriteBufferWaterMark WATER_MARK = new WriteBufferWaterMark(1, 1);

    private static final int LARGEST_READ_BYTES = 128 << 10;

    private Gateway() {}

    /** Starts listening on a loopback port, or on any free one for port 0, and returns the address. */
    public static InetSocketAddress listen(Backend backend, int port, AdminToken token, GatewayLimits limits)
            throws IOException {
        HostedEventLoop loop = new HostedEventLoop();
        Connections connections = new Connections(backend, token, limits);
        backend.host(loop);
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        ChannelFuture bound = new ServerBootstrap()
                .group(loop.netty())
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, BACKLOG)
                .childOption(ChannelOption.ALLOCATOR, new ReusingAllocator())
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, WATER_MARK)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR, new AdaptiveRecvByteBufAllocator(64, 512, LARGEST_READ_BYTES))
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(new Connection(channel, connections));
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "cannot listen on port " + port + ": " + bound.cause().getMessage(), bound.cause());
        }
        long everyMs = Math.max(limits.stallTimeout().toMillis() / 4, 1);
        var unused =
                loop.netty().scheduleWithFixedDelay(connections::dropStalled, everyMs, everyMs, TimeUnit.MILLISECONDS);
        return (InetSocketAddress) bound.channel().localAddress();
    }
}
