package io.holdfast.gateway;

import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One client's socket at either door. It has at most one exchange at the engine, and starts the next only when the last
 * one's replies have left, so a client that floods or does not read slows only itself. Owned by the event loop.
 */
public abstract class Connection extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    /** What the kernel holds, both ways, for a client that sends and does not read. */
    private static final int KERNEL_BYTES = 4 * Endpoint.SEND_BUFFER_BYTES;

    /** With these marks "writable" means that every reply has left, so that closing then loses none. */
    private static final WriteBufferWaterMark WATER_MARK = new WriteBufferWaterMark(1, 1);

    protected final Channel channel;
    private final Connections connections;
    private final long openedNanos = System.nanoTime();
    private boolean closed;
    private boolean inputEnded;
    private long bytesAtEngine;
    private long enteredNanos;
    private long bufferedBytes;
    private int sentBytes;
    private long unreadBytes;
    private long progressNanos = System.nanoTime();

    protected Connection(Channel channel, Connections connections) {
        this.channel = channel;
        this.connections = connections;
        channel.config().setWriteBufferWaterMark(WATER_MARK);
    }

    /** Starts on the next request, if there is one. Returns false if it must wait. */
    protected abstract boolean startNext();

    /** The memory that waiting requests take. */
    protected abstract long heldBytes();

    /** Whether enough is waiting that the socket need not be read. */
    protected abstract boolean hasEnough();

    protected abstract boolean isInMidRequest();

    /** For how many stall timeouts the client may say nothing. */
    protected abstract long idleTimeouts();

    protected abstract void refuseAndClose(Result result, String message);

    /** Lets go of all that the connection holds. May be called more than once. */
    protected abstract void discard();

    @Override
    public final void channelActive(ChannelHandlerContext context) {
        if (!connections.admit(this)) {
            refuseAndClose(Result.UNAVAILABLE, "the server has too many connections");
        }
    }

    @Override
    public final void channelReadComplete(ChannelHandlerContext context) {
        proceed();
    }

    @Override
    public final void channelWritabilityChanged(ChannelHandlerContext context) {
        if (channel.isWritable()) {
            proceed();
        }
    }

    /** A client that has closed its sending side may still be reading. */
    @Override
    public final void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inputEnded = true;
            proceed();
        }
    }

    @Override
    public final void channelInactive(ChannelHandlerContext context) {
        close();
    }

    /** A broken socket or handshake is the client's trouble, and its text could hold what the client sent. */
    @Override
    public final void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (!(cause instanceof IOException || cause.getCause() instanceof IOException)) {
            LOG.error("Closing the connection from {}", channel.remoteAddress(), cause);
        }
        close();
    }

    public final void drop(String reason) {
        LOG.info("Dropping the connection from {}: {}", channel.remoteAddress(), reason);
        // Or the kernel would go on holding the replies that were not read.
        if (!channel.isWritable() && channel.isOpen()) {
            channel.config().setOption(ChannelOption.SO_LINGER, 0);
        }
        close();
        // Past the TLS handler, which would first wait for those replies to leave.
        ChannelHandlerContext first = channel.pipeline().firstContext();
        if (first != null) {
            var unused = first.close();
        }
    }

    protected final void proceed() {
        boolean started = true;
        while (started && !closed && bytesAtEngine == 0 && channel.isWritable()) {
            started = startNext();
        }
        if (inputEnded && !started && !closed && !connections.isWaiting(this)) {
            close();
        }
        regulate();
    }

    /** Netty's water marks are only advice, so this is the back-pressure: stop reading, and account for what is held. */
    protected final void regulate() {
        boolean enough = hasEnough();
        if (!closed && channel.config().isAutoRead() == enough) {
            channel.config().setAutoRead(!enough);
        }
        long held = closed ? 0 : heldBytes() + (channel.isWritable() ? 0 : sentBytes + KERNEL_BYTES);
        long change = held - bufferedBytes;
        bufferedBytes = held;
        connections.buffered(this, change);
    }

    /** Whether the engine has too much from this door already. If so, the connection will be told when to proceed. */
    protected final boolean mustWait() {
        return connections.makesWait(this);
    }

    /** Notes an exchange that is about to be offered, and the memory that it may take. */
    protected final void enterEngine(long bytes) {
        bytesAtEngine = bytes;
        enteredNanos = System.nanoTime();
        connections.enteredEngine(bytes);
    }

    /** Adds the exchange that was at the engine to the metrics. */
    protected final void count(Exchange answered) {
        connections.traffic().answered(answered, System.nanoTime() - enteredNanos);
    }

    /** Notes that the exchange is answered and its replies are written, and goes on to the next. */
    protected final void leaveEngine() {
        long bytes = bytesAtEngine;
        bytesAtEngine = 0;
        connections.leftEngine(bytes);
        proceed();
    }

    /** Notes that the client has shown a good token. */
    protected final void recognised() {
        connections.recognise(this);
    }

    /** Whether it has used half of the time that it has to show a token. */
    protected final boolean isStrangerForLong() {
        return connections.isStranger(this) && ageNanos() > connections.stallNanos() / 2;
    }

    /** Restarts the time that the client has to finish what it is doing. */
    protected final void progressed() {
        progressNanos = System.nanoTime();
    }

    protected final void sending(int bytes) {
        sentBytes = bytes;
        progressed();
    }

    protected final boolean isClosed() {
        return closed;
    }

    protected final void close() {
        closed = true;
        discard();
        regulate();
        connections.remove(this);
        var unused = channel.close();
    }

    final long bufferedBytes() {
        return bufferedBytes;
    }

    private long ageNanos() {
        return System.nanoTime() - openedNanos;
    }

    final void dropIfStalled() {
        long timeoutNanos = connections.stallNanos();
        if (connections.isStranger(this) && ageNanos() >= timeoutNanos) {
            drop("it showed no token");
            return;
        }
        // A slow reader that still takes bytes is making progress.
        long unread = channel.isWritable() ? 0 : channel.bytesBeforeWritable();
        if (unread > 0 && unread < unreadBytes) {
            progressed();
        }
        unreadBytes = unread;
        long timeouts = (System.nanoTime() - progressNanos) / timeoutNanos;
        if (bytesAtEngine > 0 || timeouts == 0) {
            return;
        }
        if (unread > 0) {
            drop("it does not read its replies");
        } else if (isInMidRequest()) {
            drop("it stopped in the middle of a request");
        } else if (timeouts >= idleTimeouts()) {
            close();
        }
    }
}
