package io.holdfast.gateway.binary;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;

/** The bytes that a connection has sent and that have no reply yet. */
final class Inbox {
    private ByteBuf bytes = Unpooled.EMPTY_BUFFER;

    /** Takes over the caller's reference. */
    void append(ByteBuf more) {
        if (!bytes.isReadable()) {
            bytes.release();
            bytes = more;
            return;
        }
        if (bytes.writableBytes() < more.readableBytes()) {
            // Growing in place would make the buffer unfit for reuse.
            int needed = size() + more.readableBytes();
            ByteBuf larger =
                    more.alloc().directBuffer(Math.max(needed, 2 * size())).writeBytes(bytes);
            bytes.release();
            bytes = larger;
        }
        bytes.writeBytes(more);
        more.release();
    }

    int size() {
        return bytes.readableBytes();
    }

    /** The memory held, which can be more than the bytes in it. */
    int capacity() {
        return bytes.capacity();
    }

    /** Whether the first frame's length is one that no frame may have. */
    boolean startsMalformed(int maxFrameBytes) {
        return size() >= Integer.BYTES && !Frames.isValidLength(firstPrefix(), maxFrameBytes);
    }

    boolean startsWithWholeFrame() {
        return size() >= Integer.BYTES && firstPrefix() <= size() - Integer.BYTES;
    }

    /** Copies the first frame, which is whole, and the whole ones after it that fit in {@code maxBytes}. */
    void copyFrames(Output out, int maxBytes) {
        int count = Math.max(Math.min(size(), maxBytes), Integer.BYTES + firstPrefix());
        out.claim(count);
        // getBytes would do the same, but makes a new NIO view each time.
        bytes.markReaderIndex().readBytes(out.bytes(), 0, count).resetReaderIndex();
        int end = 0;
        while (count - end >= Integer.BYTES && Frames.isValidLength(Bytes.getInt(out.bytes(), end), count - end)) {
            end = Frames.end(out.bytes(), end);
        }
        out.truncate(end);
    }

    void consume(int count) {
        if (!bytes.skipBytes(count).isReadable()) {
            clear();
        }
    }

    void clear() {
        bytes.release();
        bytes = Unpooled.EMPTY_BUFFER;
    }

    private int firstPrefix() {
        return bytes.getIntLE(bytes.readerIndex());
    }
}
