package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Refusal;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.HelloWriter;
import io.holdfast.protocol.wire.RecordCodec;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A bare socket to the door, for saying what the client never would. */
final class RawConnection implements AutoCloseable {
    private static final AtomicLong CLIENTS = new AtomicLong();

    private final Socket socket = new Socket();

    RawConnection(int port) throws IOException {
        socket.setReceiveBufferSize(8192);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(30_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    static RawConnection greeted(int port) throws IOException {
        RawConnection connection = new RawConnection(port).send(hello(TestServer.TOKEN, CLIENTS.incrementAndGet(), 1));
        assertThat(connection.result()).isEqualTo(Result.OK);
        return connection;
    }

    static byte[] hello(String token, long client, long attempt) {
        return frames(sink -> new HelloWriter(sink).write(Text.of(token), client, attempt));
    }

    static byte[] frames(List<? extends Command<?>> commands) {
        return frames(sink -> commands.forEach(command -> RecordCodec.write(command, sink)));
    }

    private static byte[] frames(Consumer<FrameSink> writing) {
        FrameSink sink = new FrameSink(new Output());
        writing.accept(sink);
        return Arrays.copyOf(sink.output().bytes(), sink.output().length());
    }

    RawConnection send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
        return this;
    }

    Result result() throws IOException {
        return Frames.result(frame(), 0);
    }

    String refusal() throws IOException {
        byte[] frame = frame();
        return Frames.result(frame, 0) + ": " + ((Refusal) RecordCodec.readReply(frame, 0)).message();
    }

    /** Waits for the server to close the connection. False if it sends something instead. */
    boolean isClosedByServer() throws IOException {
        try {
            return socket.getInputStream().read() < 0;
        } catch (SocketException reset) {
            return true;
        }
    }

    private byte[] frame() throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        int length = Integer.reverseBytes(in.readInt());
        byte[] frame = new byte[Integer.BYTES + length + Text.SLACK];
        Bytes.putInt(frame, 0, length);
        in.readFully(frame, Integer.BYTES, length);
        return frame;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    RawConnection halfClose() throws IOException {
        socket.shutdownOutput();
        return this;
    }
}
