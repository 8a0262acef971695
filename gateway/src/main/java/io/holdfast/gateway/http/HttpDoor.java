package io.holdfast.gateway.http;

import io.holdfast.gateway.Connections;
import io.holdfast.gateway.Endpoint;
import io.holdfast.gateway.GatewayLimits;
import io.holdfast.gateway.metrics.Doors;
import io.holdfast.gateway.metrics.Traffic;
import io.holdfast.protocol.pipeline.Backend;
import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;

/**
 * The HTTP door. It has a thread of its own, so that parsing text never holds up the engine, and it listens before the
 * engine has recovered, so that a supervisor can tell a slow start from a dead process.
 */
public final class HttpDoor implements AutoCloseable {
    private static final int LARGEST_READ_BYTES = 16 << 10;
    private static final int MAX_LINE_BYTES = 8 << 10;
    private static final int MAX_HEADER_BYTES = 8 << 10;

    /** More than fit in one read. Reading stops while requests wait, so no client meets this. */
    private static final int MAX_PIPELINED = 4096;

    private final EventLoopGroup loop;
    private final Routes routes;
    private final Doors doors;
    private final Monitoring monitoring;
    private final InetSocketAddress address;

    private HttpDoor(
            EventLoopGroup loop, Routes routes, Doors doors, Monitoring monitoring, InetSocketAddress address) {
        this.doors = doors;
        this.monitoring = monitoring;
        this.loop = loop;
        this.routes = routes;
        this.address = address;
    }

    /** Until {@link #serve}, it answers that it is healthy and not ready. */
    public static HttpDoor listen(Endpoint endpoint, GatewayLimits limits) throws IOException {
        EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
                1, new DefaultThreadFactory("holdfast-http", true), NioIoHandler.newFactory());
        Doors doors = new Doors();
        Monitoring monitoring = new Monitoring(doors, loop.next());
        Connections connections = new Connections(limits, doors.http());
        Routes routes = new Routes(monitoring.reports());
        try {
            return new HttpDoor(
                    loop,
                    routes,
                    doors,
                    monitoring,
                    endpoint.listen(
                            loop.next(),
                            connections,
                            LARGEST_READ_BYTES,
                            channel -> accept(channel, connections, routes)));
        } catch (IOException e) {
            stop(loop);
            throw e;
        }
    }

    static void accept(Channel channel, Connections connections, Routes routes) {
        HttpConnection connection = new HttpConnection(channel, connections, routes);
        HttpDecoderConfig limits =
                new HttpDecoderConfig().setMaxInitialLineLength(MAX_LINE_BYTES).setMaxHeaderSize(MAX_HEADER_BYTES);
        channel.pipeline().addLast(connection.byteCounter(), new HttpServerCodec(limits, MAX_PIPELINED), connection);
    }

    /** Where the binary door of the same server counts, so that the metrics here show it too. */
    public Traffic binaryTraffic() {
        return doors.binary();
    }

    public InetSocketAddress address() {
        return address;
    }

    /** Call it before {@link #serve}. */
    public void offer(Tasks tasks) {
        routes.offer(tasks);
    }

    public void serve(Backend backend) {
        routes.serve(backend);
    }

    /** Close the backend first, so that all it has decided is answered. */
    @Override
    public void close() {
        if (!loop.isShuttingDown()) {
            loop.submit(() -> {}).awaitUninterruptibly();
        }
        stop(loop);
        monitoring.close();
    }

    private static void stop(EventLoopGroup loop) {
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
