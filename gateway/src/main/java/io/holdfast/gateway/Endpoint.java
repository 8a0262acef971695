package io.holdfast.gateway;

import io.holdfast.protocol.pipeline.ReusingAllocator;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.ServerChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where a door listens.
 *
 * @param address the address and port; any free port for 0
 * @param tls the server's certificate, if connections are to be encrypted
 * @param plaintextAllowed whether tokens may cross a network unencrypted
 */
public record Endpoint(InetSocketAddress address, Optional<ServerCertificate> tls, boolean plaintextAllowed) {
    private static final int BACKLOG = 4096;

    /** Left alone, Linux keeps megabytes for each client that does not read, and a container is charged for them. */
    static final int SEND_BUFFER_BYTES = 48 << 10;

    public Endpoint {
        if (!address.getAddress().isLoopbackAddress() && tls.isEmpty() && !plaintextAllowed) {
            throw new IllegalArgumentException(
                    "beyond loopback, tokens would cross the network unencrypted; give --tls-cert and --tls-key, or --allow-plaintext");
        }
    }

    public static Endpoint loopback(int port) {
        return new Endpoint(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), Optional.empty(), false);
    }

    /** Starts accepting on a loop, and returns the address. {@code door} adds its handlers to each new channel. */
    public InetSocketAddress listen(
            EventLoop loop, Connections connections, int largestReadBytes, Consumer<Channel> door) throws IOException {
        // A dual-stack socket would widen 0.0.0.0 to every IPv6 address too.
        SocketProtocolFamily family =
                address.getAddress() instanceof Inet4Address ? SocketProtocolFamily.INET : SocketProtocolFamily.INET6;
        ChannelFactory<ServerChannel> sockets = () -> new NioServerSocketChannel(SelectorProvider.provider(), family);
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channelFactory(sockets)
                .option(ChannelOption.SO_BACKLOG, BACKLOG)
                .childOption(ChannelOption.ALLOCATOR, new ReusingAllocator())
                .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR, new AdaptiveRecvByteBufAllocator(64, 512, largestReadBytes))
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        tls.ifPresent(certificate -> channel.pipeline().addLast(certificate.newHandler(channel)));
                        door.accept(channel);
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "cannot listen on " + address.getHostString() + " port " + address.getPort() + ": "
                            + bound.cause().getMessage(),
                    bound.cause());
        }
        connections.watchOn(loop);
        return (InetSocketAddress) bound.channel().localAddress();
    }
}
