package io.holdfast.gateway;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.DoneWriter;
import io.holdfast.protocol.wire.HelloView;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One client's socket. It has at most one {@link Round} at the engine, and starts the next only when the last one's
 * replies have left, so a client that floods or does not read slows only itself.
 */
final class Connection extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final int MAX_HELLO_BYTES = 256;
    private static final int WRITE_BYTES = 64 << 10;

    private final Channel channel;
    private final Connections connections;
    private final Inbox inbox = new Inbox();
    private @Nullable Text actor;
    private long client;
    private long attempt;
    private boolean atEngine;
    private boolean closed;
    private long bufferedBytes;
    private int sentBytes;
    private long unreadBytes;
    private long progressNanos = System.nanoTime();

    Connection(Channel channel, Connections connections) {
        this.channel = channel;
        this.connections = connections;
    }

    long client() {
        return client;
    }

    long attempt() {
        return attempt;
    }

    long bufferedBytes() {
        return bufferedBytes;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        if (!connections.admit(this)) {
            refuseAndClose(Result.UNAVAILABLE, "the server has too many connections");
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (closed) {
            ((ByteBuf) message).release();
            return;
        }
        if (inbox.size() == 0 && actor != null && channel.isWritable()) {
            progressNanos = System.nanoTime();
        }
        inbox.append((ByteBuf) message);
        regulate();
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        proceed();
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (channel.isWritable()) {
            proceed();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        close();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (!(cause instanceof IOException)) {
            LOG.error("Closing the connection from {}", channel.remoteAddress(), cause);
        }
        close();
    }

    void answered(Round round) {
        if (!closed) {
            inbox.consume(round.answeredBytes());
            progressNanos = System.nanoTime();
            send(round.replies());
        }
        atEngine = false;
        connections.giveBack(round);
        proceed();
    }

    void dropIfStalledSince(long beforeNanos) {
        // A slow reader that still takes bytes is making progress.
        long unread = channel.isWritable() ? 0 : channel.bytesBeforeWritable();
        if (unread > 0 && unread < unreadBytes) {
            progressNanos = System.nanoTime();
        }
        unreadBytes = unread;
        if (atEngine || progressNanos - beforeNanos >= 0) {
            return;
        }
        if (actor == null) {
            drop("it did not say hello");
        } else if (unread > 0) {
            drop("it does not read its replies");
        } else if (inbox.size() > 0 && !inbox.startsWithWholeFrame()) {
            drop("it stopped in the middle of a frame");
        }
    }

    void drop(String reason) {
        LOG.info("Dropping the connection from {}: {}", channel.remoteAddress(), reason);
        close();
    }

    void proceed() {
        while (!closed && !atEngine && channel.isWritable()) {
            int maxFrameBytes = actor == null ? MAX_HELLO_BYTES : Frames.MAX_REQUEST_BYTES;
            if (inbox.startsMalformed(maxFrameBytes)) {
                refuseAndClose(
                        Result.INVALID,
                        "a frame must be " + Frames.HEADER_LENGTH + " to " + maxFrameBytes + " bytes long"
                                + (actor == null ? ", and the first must be a hello" : ""));
            } else if (!inbox.startsWithWholeFrame()) {
                break;
            } else if (actor == null) {
                greet();
            } else if (connections.makesWait(this)) {
                break;
            } else {
                startRound(actor);
            }
        }
        regulate();
    }

    private void startRound(Text sender) {
        Round round = connections.takeRound(inbox);
        round.assign(this, sender);
        atEngine = true;
        // The ring has more slots than there can be connections, so only an embedding program can have filled it.
        if (!connections.backend().offer(round)) {
            drop("the engine's ring is full");
            connections.giveBack(round);
        }
    }

    private void greet() {
        Output frame = new Output();
        inbox.copyFrames(frame, 0);
        inbox.consume(frame.length());
        try {
            if (Frames.checkedTemplate(frame.bytes(), 0) == HelloView.TEMPLATE_ID) {
                welcome(
                        Frames.read(new HelloView(), HelloView.BLOCK_LENGTH, frame.bytes(), 0),
                        Frames.requestId(frame.bytes(), 0));
            } else {
                refuseAndClose(Result.UNAUTHENTICATED, "the first message must be a hello with a token");
            }
        } catch (InvalidMessageException e) {
            refuseAndClose(Result.INVALID, requireNonNull(e.getMessage()));
        }
    }

    private void welcome(HelloView hello, int requestId) {
        Optional<Text> name = connections.token().actorOf(hello.token());
        client = hello.client();
        attempt = hello.attempt();
        if (name.isEmpty()) {
            refuseAndClose(Result.UNAUTHENTICATED, "the token is wrong");
        } else if (!connections.fenceOlder(this)) {
            refuseAndClose(Result.CONFLICT, "this client already has a newer connection");
        } else {
            actor = name.get();
            FrameSink sink = new FrameSink(new Output());
            sink.requestId(requestId);
            new DoneWriter(sink).write(Result.OK, false);
            send(sink.output());
        }
    }

    /** Netty's water marks are only advice, so this is the back-pressure: stop reading, and account for what is held. */
    private void regulate() {
        boolean enough = inbox.size() >= Round.MAX_BYTES
                && (actor == null || inbox.startsWithWholeFrame() || inbox.startsMalformed(Frames.MAX_REQUEST_BYTES));
        if (!closed && channel.config().isAutoRead() == enough) {
            channel.config().setAutoRead(!enough);
        }
        long held = closed ? 0 : inbox.capacity() + (channel.isWritable() ? 0 : sentBytes);
        long change = held - bufferedBytes;
        bufferedBytes = held;
        connections.buffered(change);
    }

    private void send(Output frames) {
        sentBytes = frames.length();
        // Netty counts a buffer as unread until all of it has left, so only small ones show a slow reader's progress.
        for (int at = 0; at < frames.length(); at += WRITE_BYTES) {
            int count = Math.min(frames.length() - at, WRITE_BYTES);
            var unused = channel.write(
                    channel.alloc().ioBuffer(count).writeBytes(frames.bytes(), at, count), channel.voidPromise());
        }
        channel.flush();
    }

    private void refuseAndClose(Result result, String message) {
        FrameSink sink = new FrameSink(new Output());
        Exchange.refuse(sink, result, message);
        closed = true;
        send(sink.output());
        close();
    }

    private void close() {
        closed = true;
        inbox.clear();
        connections.remove(this);
        regulate();
        var unused = channel.close();
    }
}
