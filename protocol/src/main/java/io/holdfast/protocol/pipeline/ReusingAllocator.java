package io.holdfast.protocol.pipeline;

import io.netty.buffer.AbstractByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.UnpooledDirectByteBuf;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Socket buffers for one event loop, shared by the client and the gateway. Netty's own pools make a new NIO view each
 * time they hand a buffer out, which is garbage on every read and write; these keep theirs.
 */
public final class ReusingAllocator extends AbstractByteBufAllocator {
    private static final int SMALLEST_BYTES = 512;
    private static final int SIZES = 10;
    private static final int KEPT_BYTES_OF_A_SIZE = 1 << 20;

    private final List<ArrayDeque<Reused>> spares =
            Stream.generate(ArrayDeque<Reused>::new).limit(SIZES).toList();

    public ReusingAllocator() {
        super(true);
    }

    @Override
    protected ByteBuf newDirectBuffer(int initialCapacity, int maxCapacity) {
        int size = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(initialCapacity - 1, 0) / SMALLEST_BYTES);
        if (size >= SIZES) {
            return ByteBufAllocator.DEFAULT.directBuffer(initialCapacity, maxCapacity);
        }
        Reused spare = spares.get(size).poll();
        return spare == null ? new Reused(size) : spare;
    }

    @Override
    protected ByteBuf newHeapBuffer(int initialCapacity, int maxCapacity) {
        return ByteBufAllocator.DEFAULT.heapBuffer(initialCapacity, maxCapacity);
    }

    @Override
    public boolean isDirectBufferPooled() {
        return true;
    }

    private final class Reused extends UnpooledDirectByteBuf {
        private final int size;

        Reused(int size) {
            super(ReusingAllocator.this, SMALLEST_BYTES << size, Integer.MAX_VALUE);
            this.size = size;
        }

        @Override
        protected void deallocate() {
            ArrayDeque<Reused> spare = spares.get(size);
            if (capacity() == SMALLEST_BYTES << size && spare.size() * capacity() < KEPT_BYTES_OF_A_SIZE) {
                resetRefCnt();
                clear();
                spare.push(this);
            } else {
                super.deallocate();
            }
        }
    }
}
