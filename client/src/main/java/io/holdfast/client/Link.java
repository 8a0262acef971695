package io.holdfast.client;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.message.Refusal;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.RecordCodec;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import javax.net.ssl.SSLException;

/** One connection of a {@link Session}: it says hello, then passes replies up. Owned by the event loop. */
final class Link extends ChannelInboundHandlerAdapter {
    private static final int KEPT_BUFFER_BYTES = 512 << 10;

    private final Session session;
    private final Output hello;
    private final Output received = new Output();
    private boolean welcomed;

    Link(Session session, Output hello) {
        this.session = session;
        this.hello = hello;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        var unused =
                context.writeAndFlush(Unpooled.wrappedBuffer(hello.bytes(), 0, hello.length()), context.voidPromise());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf more = (ByteBuf) message;
        int at = received.claim(more.readableBytes());
        more.readBytes(received.bytes(), at, more.readableBytes()).release();

        int taken = welcomed
                ? session.takeReplies(context.channel(), received.bytes(), received.length())
                : readWelcome(context.channel());
        int left = received.length() - taken;
        if (left == 0) {
            received.clearAndShrinkAbove(KEPT_BUFFER_BYTES);
            return;
        }
        System.arraycopy(received.bytes(), taken, received.bytes(), 0, left);
        received.truncate(left);
        if (left >= Integer.BYTES
                && (hasWholeFrame()
                        || !Frames.isValidLength(Bytes.getInt(received.bytes(), 0), Frames.MAX_REPLY_BYTES))) {
            session.lost(
                    context.channel(),
                    Result.UNAVAILABLE,
                    welcomed
                            ? "what it sent is not the reply that was due"
                            : "it does not speak the binary protocol there, or wants TLS");
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        session.lost(
                context.channel(),
                Result.UNAVAILABLE,
                welcomed
                        ? "it closed the connection"
                        : "it closed the connection before it answered; does it want TLS?");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Throwable fault = cause instanceof DecoderException && cause.getCause() != null ? cause.getCause() : cause;
        session.lost(
                context.channel(),
                Result.UNAVAILABLE,
                (fault instanceof SSLException ? "TLS failed: " : "") + fault.getMessage());
    }

    private boolean hasWholeFrame() {
        return received.length() >= Integer.BYTES
                && Frames.isValidLength(Bytes.getInt(received.bytes(), 0), received.length());
    }

    private int readWelcome(Channel channel) {
        if (!hasWholeFrame()) {
            return 0;
        }
        if (RecordCodec.readReply(received.bytes(), 0) instanceof Refusal refusal) {
            session.lost(channel, Frames.result(received.bytes(), 0), refusal.message());
        } else {
            welcomed = true;
            session.welcomed(channel);
        }
        return Frames.end(received.bytes(), 0);
    }
}
