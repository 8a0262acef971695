package io.holdfast.client;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.Pipeline;
import io.holdfast.protocol.wire.HelloWriter;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/**
 * A client's exchanges, carried over one connection after another. Callers only touch the queue of offered exchanges;
 * all else belongs to the event loop.
 */
final class Session implements Pipeline {
    private static final int MAX_IN_FLIGHT = 65_536;
    private static final long TICK_MS = 50;
    private static final int MAX_BACKOFF_TICKS = 10;
    private static final int WRITE_BYTES = 16 << 10;

    private final ClientOptions options;
    private final long timeoutNanos;
    private final EventLoop loop = SharedEventLoop.acquire();
    private final ByteBufAllocator allocator = SharedEventLoop.allocator();
    private final long client = new SecureRandom().nextLong();
    private final CompletableFuture<Void> opened = new CompletableFuture<>();
    private final Runnable drain = this::drain;

    // Guarded by `offered`, which also guards `closed` and `drainQueued`.
    private final ArrayDeque<Exchange> offered = new ArrayDeque<>();
    private boolean closed;
    private boolean drainQueued;
    private final AtomicInteger inFlight = new AtomicInteger();

    private final ArrayDeque<Pending> unsent = new ArrayDeque<>();
    private final ArrayDeque<Pending> sent = new ArrayDeque<>();
    private final ArrayDeque<Pending> spare = new ArrayDeque<>();
    private @Nullable Channel channel;
    private @Nullable Future<?> ticking;
    private boolean resolving;
    private boolean ready;
    private long attempt;
    private long connectByNanos;
    private int failures;
    private int ticksUntilRetry;
    private String trouble = "it did not answer in time";

    Session(ClientOptions options) {
        this.options = options;
        timeoutNanos = options.timeout().toNanos();
    }

    /** Completes when the first connection is welcomed or fails. */
    CompletableFuture<Void> open() {
        loop.execute(() -> {
            ticking = loop.scheduleWithFixedDelay(this::tick, TICK_MS, TICK_MS, TimeUnit.MILLISECONDS);
            connect();
        });
        return opened;
    }

    @Override
    public boolean offer(Exchange exchange) {
        synchronized (offered) {
            if (!closed) {
                if (inFlight.get() >= MAX_IN_FLIGHT) {
                    return false;
                }
                inFlight.incrementAndGet();
                offered.add(exchange);
                // One task sends all that is offered before it runs: this is the automatic batching.
                if (!drainQueued) {
                    drainQueued = true;
                    loop.execute(drain);
                }
                return true;
            }
        }
        exchange.reject("the client is closed");
        return true;
    }

    @Override
    public boolean isOwnThread() {
        return loop.inEventLoop();
    }

    @Override
    public void close() {
        synchronized (offered) {
            if (closed) {
                return;
            }
            closed = true;
        }
        Future<?> done = loop.submit(() -> {
            requireNonNull(ticking).cancel(false);
            disconnect();
            failUnsent(pending -> true, Result.UNAVAILABLE, "the client is closed");
        });
        if (!isOwnThread()) {
            done.awaitUninterruptibly();
        }
        SharedEventLoop.release();
    }

    void welcomed(Channel from) {
        if (from.equals(channel)) {
            ready = true;
            failures = 0;
            opened.complete(null);
            sendUnsent();
        }
    }

    /** Hands whole replies to their exchanges, and returns how many bytes that took. */
    int takeReplies(Channel from, byte[] bytes, int end) {
        int at = 0;
        while (from.equals(channel) && !sent.isEmpty()) {
            Pending first = sent.element();
            at = first.takeReplies(bytes, at, end);
            if (first.unansweredBytes() > 0) {
                break;
            }
            inFlight.decrementAndGet();
            sent.remove().complete();
            spare.push(first);
        }
        return at;
    }

    void lost(Channel from, Result result, String cause) {
        if (!from.equals(channel)) {
            return;
        }
        disconnect();
        backOff(cause);
        if (result == Result.UNAUTHENTICATED) {
            failUnsent(pending -> true, result, cause);
        }
    }

    private void backOff(String cause) {
        trouble = cause;
        ticksUntilRetry = Math.min(failures++, MAX_BACKOFF_TICKS);
        opened.completeExceptionally(new IOException("cannot connect to " + options + ": " + cause));
    }

    /** Looking a name up can block for seconds, and the event loop serves every client, so a thread of its own does. */
    private void connect() {
        resolving = true;
        Thread resolver = new Thread(
                () -> {
                    InetSocketAddress address = new InetSocketAddress(
                            options.address().getHostString(), options.address().getPort());
                    synchronized (offered) {
                        if (!closed) {
                            loop.execute(() -> connectTo(address));
                        }
                    }
                },
                "holdfast-resolver");
        resolver.setDaemon(true);
        resolver.start();
    }

    private void connectTo(InetSocketAddress address) {
        resolving = false;
        if (address.isUnresolved()) {
            backOff("its name is unknown");
            return;
        }
        // The server closes this client's older connection on seeing a higher attempt.
        FrameSink hello = new FrameSink(new Output());
        new HelloWriter(hello).write(Text.of(options.token()), client, ++attempt);
        connectByNanos = System.nanoTime() + timeoutNanos;
        ChannelFuture connecting = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.ALLOCATOR, allocator)
                .option(ChannelOption.TCP_NODELAY, true)
                .option(ChannelOption.SO_KEEPALIVE, true)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel fresh) {
                        options.tls().ifPresent(context -> fresh.pipeline().addLast(tlsHandler(context)));
                        fresh.pipeline().addLast(new Link(Session.this, hello.output()));
                    }
                })
                .connect(address);
        channel = connecting.channel();
        var unused = connecting.addListener(done -> {
            if (!done.isSuccess()) {
                lost(
                        connecting.channel(),
                        Result.UNAVAILABLE,
                        String.valueOf(done.cause().getMessage()));
            }
        });
    }

    /** The certificate must name the host, or the token would go to whoever answers. */
    private SslHandler tlsHandler(SSLContext context) {
        SSLEngine engine = context.createSSLEngine(
                options.address().getHostString(), options.address().getPort());
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        return new SslHandler(engine);
    }

    private void disconnect() {
        Channel old = channel;
        channel = null;
        ready = false;
        while (!sent.isEmpty()) {
            unsent.addFirst(sent.removeLast());
        }
        if (old != null) {
            var unused = old.close();
        }
    }

    private void drain() {
        long deadlineNanos = System.nanoTime() + timeoutNanos;
        synchronized (offered) {
            drainQueued = false;
            for (Exchange exchange = offered.poll(); exchange != null; exchange = offered.poll()) {
                unsent.add((spare.isEmpty() ? new Pending() : spare.pop()).begin(exchange, deadlineNanos));
            }
        }
        sendUnsent();
    }

    private void sendUnsent() {
        while (ready && channel != null && !unsent.isEmpty()) {
            ByteBuf out = allocator.directBuffer(
                    Math.max(unsent.element().unansweredBytes(), unsent.size() > 1 ? WRITE_BYTES : 0));
            while (!unsent.isEmpty() && unsent.element().unansweredBytes() <= out.writableBytes()) {
                unsent.element().writeUnanswered(out);
                sent.add(unsent.remove());
            }
            var unused = channel.writeAndFlush(out, channel.voidPromise());
        }
    }

    private void tick() {
        long nowNanos = System.nanoTime();
        // Replies come in order, so one that is overdue means the connection is no good.
        boolean stuck = ready ? !sent.isEmpty() && sent.element().isOverdue(nowNanos) : nowNanos - connectByNanos >= 0;
        if (channel != null && stuck) {
            lost(channel, Result.UNAVAILABLE, "it did not answer in time");
        }
        failUnsent(pending -> pending.isOverdue(nowNanos), Result.UNAVAILABLE, null);
        if (channel == null && !resolving && ticksUntilRetry-- <= 0) {
            connect();
        }
    }

    private void failUnsent(Predicate<Pending> condition, Result result, @Nullable String cause) {
        while (!unsent.isEmpty() && condition.test(unsent.element())) {
            inFlight.decrementAndGet();
            unsent.remove().fail(result, cause != null ? cause : "no answer from " + options + ": " + trouble);
        }
    }
}
