package io.holdfast.gateway.binary;

import static java.util.Objects.requireNonNull;

import io.holdfast.gateway.Connection;
import io.holdfast.gateway.Connections;
import io.holdfast.protocol.AccessTokens;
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
import org.jspecify.annotations.Nullable;

/** A connection to the binary door: a hello, and then one {@link Round} after another. */
final class BinaryConnection extends Connection {
    private static final int MAX_HELLO_BYTES = 256;
    private static final int WRITE_BYTES = 64 << 10;

    private final BinaryDoor door;
    private final Inbox inbox = new Inbox();
    private @Nullable Text credential;
    private long client;
    private long attempt;
    private boolean closing;

    BinaryConnection(Channel channel, Connections connections, BinaryDoor door) {
        super(channel, connections);
        this.door = door;
    }

    long client() {
        return client;
    }

    long attempt() {
        return attempt;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (isClosed()) {
            ((ByteBuf) message).release();
            return;
        }
        if (inbox.size() == 0 && credential != null && channel.isWritable()) {
            progressed();
        }
        inbox.append((ByteBuf) message);
        regulate();
    }

    void answered(Round round) {
        if (!isClosed()) {
            inbox.consume(round.answeredBytes());
            // The token was revoked since the hello.
            closing = Frames.result(round.replies().bytes(), 0) == Result.UNAUTHENTICATED;
            send(round.replies());
            if (closing) {
                close();
            }
        }
        count(round);
        door.giveBack(round);
        leaveEngine();
    }

    @Override
    protected boolean startNext() {
        int maxFrameBytes = credential == null ? MAX_HELLO_BYTES : Frames.MAX_REQUEST_BYTES;
        if (closing) {
            return false;
        } else if (inbox.startsMalformed(maxFrameBytes)) {
            refuseAndClose(
                    Result.INVALID,
                    "a frame must be " + Frames.HEADER_LENGTH + " to " + maxFrameBytes + " bytes long"
                            + (credential == null ? ", and the first must be a hello" : ""));
        } else if (!inbox.startsWithWholeFrame()) {
            return false;
        } else if (credential == null) {
            greet();
        } else if (mustWait()) {
            return false;
        } else {
            startRound(credential);
        }
        return true;
    }

    @Override
    protected long heldBytes() {
        return inbox.capacity();
    }

    @Override
    protected boolean hasEnough() {
        return inbox.size() >= Round.MAX_BYTES
                && (credential == null
                        || inbox.startsWithWholeFrame()
                        || inbox.startsMalformed(Frames.MAX_REQUEST_BYTES));
    }

    @Override
    protected boolean isInMidRequest() {
        return inbox.size() > 0 && !inbox.startsWithWholeFrame();
    }

    @Override
    protected long idleTimeouts() {
        return Long.MAX_VALUE;
    }

    @Override
    protected void refuseAndClose(Result result, String message) {
        FrameSink sink = new FrameSink(new Output());
        Exchange.refuse(sink, result, message);
        closing = true;
        send(sink.output());
        close();
    }

    @Override
    protected void discard() {
        inbox.clear();
        door.forget(this);
    }

    private void startRound(Text sender) {
        Round round = door.takeRound();
        inbox.copyFrames(round.requests(), Round.MAX_BYTES);
        round.assign(this, sender);
        enterEngine(round.requests().length());
        // The ring has more slots than there can be connections, so only an embedding program can have filled it.
        if (!door.backend().offer(round)) {
            drop("the engine's ring is full");
            answered(round);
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
        String sha256 = AccessTokens.sha256(hello.token().toString());
        client = hello.client();
        attempt = hello.attempt();
        if (!door.backend().admits(sha256)) {
            refuseAndClose(Result.UNAUTHENTICATED, "the token is wrong or revoked");
        } else if (!door.fenceOlder(this)) {
            refuseAndClose(Result.CONFLICT, "this client already has a newer connection");
        } else {
            credential = Text.of(sha256);
            recognised();
            FrameSink sink = new FrameSink(new Output());
            sink.requestId(requestId);
            new DoneWriter(sink).write(Result.OK, false);
            send(sink.output());
        }
    }

    private void send(Output frames) {
        sending(frames.length());
        // Netty counts a buffer as unread until all of it has left, so only small ones show a slow reader's progress.
        for (int at = 0; at < frames.length(); at += WRITE_BYTES) {
            int count = Math.min(frames.length() - at, WRITE_BYTES);
            var unused = channel.write(
                    channel.alloc().ioBuffer(count).writeBytes(frames.bytes(), at, count), channel.voidPromise());
        }
        channel.flush();
    }
}
