package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.client.ClientOptions;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.wire.HelloWriter;
import io.holdfast.protocol.wire.RecordCodec;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.ReferenceCountUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;

/** Ill-behaved clients of one server's two doors. Each that the server drops, or that has had its time, comes back. As many again only say hello and stay. */
final class Crowd implements AutoCloseable {
    private static final int LIFETIME_SECONDS = 12;
    private static final int COMEBACK_MS = 3000;

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final ClientOptions server;
    private final Random random = new Random(1);
    private final AtomicLong connections = new AtomicLong();
    private final Set<Channel> welcomedIdlers = ConcurrentHashMap.newKeySet();
    private final Habit idle;

    /** What a client sends once it is connected. Only an idle one reads. */
    private record Habit(int port, boolean saysHello, ByteBuf bytes) {}

    /** {@code largeOrder} is one whose description is long. */
    Crowd(ClientOptions server, int httpPort, String largeOrder, int size) {
        this.server = server;
        int port = server.address().getPort();
        String headers = " HTTP/1.1\r\nAuthorization: Bearer " + server.token() + "\r\n";
        String post = "POST /v1/reserve" + headers + "Content-Length: ";
        FrameSink reads = new FrameSink(new Output());
        IntStream.range(0, 10_000).forEach(i -> RecordCodec.write(GetOrder.of(largeOrder), reads));
        List<Habit> habits = List.of(
                new Habit(port, false, text("")),
                new Habit(port, true, frame(1_000_000, 30)),
                new Habit(port, true, frame(1_000_000, 900_000)),
                new Habit(port, true, frame(Integer.MAX_VALUE, 2_000_000)),
                new Habit(
                        port,
                        true,
                        Unpooled.directBuffer()
                                .writeBytes(
                                        reads.output().bytes(),
                                        0,
                                        reads.output().length())),
                new Habit(httpPort, false, text("GET /v1/get-status" + headers + "Padding: " + "x".repeat(7000))),
                new Habit(httpPort, false, text(post + "1000000\r\n\r\n" + " ".repeat(900_000))),
                new Habit(httpPort, false, text(post + "1000000000\r\n\r\n" + " ".repeat(2_000_000))),
                new Habit(httpPort, false, text(post + "999999\r\n\r\n[" + "{},".repeat(333_332) + "1]")),
                new Habit(
                        httpPort,
                        false,
                        text(("GET /v1/get-order?order=" + largeOrder + headers + "\r\n").repeat(2000))));
        idle = new Habit(port, true, text(""));
        IntStream.range(0, size).forEach(i -> loop.schedule(() -> connect(idle), 2L * i, TimeUnit.MILLISECONDS));
        IntStream.range(0, size).forEach(i -> loop.execute(() -> connect(habits.get(i % habits.size()))));
    }

    long connections() {
        return connections.get();
    }

    int idlers() {
        return welcomedIdlers.size();
    }

    private static ByteBuf text(String text) {
        return Unpooled.directBuffer().writeBytes(text.getBytes(UTF_8));
    }

    private static ByteBuf frame(int declared, int sent) {
        return Unpooled.directBuffer().writeIntLE(declared).writeZero(sent);
    }

    private void connect(Habit habit) {
        Channel channel = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.AUTO_READ, habit == idle)
                .option(ChannelOption.SO_RCVBUF, 4096)
                .option(ChannelOption.SO_SNDBUF, 65_536)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel fresh) {
                        server.tls().map(SSLContext::createSSLEngine).ifPresent(engine -> {
                            engine.setUseClientMode(true);
                            fresh.pipeline().addLast(new SslHandler(engine));
                        });
                        fresh.pipeline().addLast(new Misbehaviour(habit));
                    }
                })
                .connect(InetAddress.getLoopbackAddress(), habit.port())
                .channel();
        if (habit != idle) {
            loop.schedule(() -> channel.close(), LIFETIME_SECONDS, TimeUnit.SECONDS);
        }
        channel.closeFuture().addListener(closed -> {
            if (!loop.isShuttingDown()) {
                loop.schedule(() -> connect(habit), random.nextInt(COMEBACK_MS), TimeUnit.MILLISECONDS);
            }
        });
    }

    private final class Misbehaviour extends ChannelInboundHandlerAdapter {
        private final Habit habit;

        Misbehaviour(Habit habit) {
            this.habit = habit;
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {

            FrameSink hello = new FrameSink(new Output());
            new HelloWriter(hello).write(Text.of(server.token()), connections.incrementAndGet(), 1);
            context.write(Unpooled.wrappedBuffer(
                    hello.output().bytes(),
                    0,
                    habit.saysHello() ? hello.output().length() : 0));
            sendFrom(0, context);
        }

        /** A piece at a time, or TLS would make this process hold an encrypted copy for every client. */
        private void sendFrom(int at, ChannelHandlerContext context) {
            int count = Math.min(habit.bytes().readableBytes() - at, 32 << 10);
            context.writeAndFlush(habit.bytes().retainedSlice(at, count)).addListener(sent -> {
                if (!sent.isSuccess()) {
                    context.close();
                } else if (at + count < habit.bytes().readableBytes()) {
                    context.executor().execute(() -> sendFrom(at + count, context));
                }
            });
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (habit == idle) {
                welcomedIdlers.add(context.channel());
            }
            ReferenceCountUtil.release(message);
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            welcomedIdlers.remove(context.channel());
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
