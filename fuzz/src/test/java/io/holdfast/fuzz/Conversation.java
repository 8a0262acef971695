package io.holdfast.fuzz;

import io.holdfast.protocol.pipeline.Backend;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandler;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.function.Executable;

/** Feeds bytes to a door in pieces, and collects what it says. One engine serves many, since a new one is slow to make. */
public final class Conversation {
    private static final int CONVERSATIONS_AN_ENGINE = 200;

    private static InlineEngine engine = new InlineEngine();
    private static int count;

    private Conversation() {}

    /** The first byte of the input is the size of the pieces. An exception in any of the door's handlers is a finding. */
    public static byte[] of(byte[] opening, byte[] input, BiConsumer<Backend, Channel> door) {
        if (++count % CONVERSATIONS_AN_ENGINE == 0) {
            engine.close();
            engine = new InlineEngine();
        }
        List<Throwable> faults = new ArrayList<>();
        EmbeddedChannel channel = new EmbeddedChannel();
        door.accept(engine, channel);
        channel.pipeline().addBefore(channel.pipeline().lastContext().name(), null, new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object message) {
                run(() -> ((ChannelInboundHandler) context.pipeline().last())
                        .channelRead(context.pipeline().lastContext(), message));
            }

            @Override
            public void channelReadComplete(ChannelHandlerContext context) {
                if (channel.isOpen()) {
                    run(() -> ((ChannelInboundHandler) context.pipeline().last())
                            .channelReadComplete(context.pipeline().lastContext()));
                }
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                faults.add(cause);
            }

            private void run(Executable step) {
                try {
                    step.execute();
                } catch (Throwable e) {
                    faults.add(e);
                }
            }
        });
        channel.pipeline().fireChannelActive();
        send(channel, Unpooled.copiedBuffer(opening));
        int piece = input.length == 0 || input[0] == 0 ? input.length : Byte.toUnsignedInt(input[0]);
        for (int at = 1; at < input.length && channel.isOpen(); at += piece) {
            send(channel, Unpooled.copiedBuffer(input, at, Math.min(piece, input.length - at)));
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        for (ByteBuf bytes = channel.readOutbound(); bytes != null; bytes = channel.readOutbound()) {
            said.writeBytes(ByteBufUtil.getBytes(bytes));
            bytes.release();
        }
        channel.finishAndReleaseAll();
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.get(0));
        }
        return said.toByteArray();
    }

    private static void send(EmbeddedChannel channel, ByteBuf bytes) {
        channel.writeInbound(bytes);
        while (engine.work()) {
            channel.runPendingTasks();
        }
        channel.checkException();
    }
}
