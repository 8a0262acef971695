package io.holdfast.engine.ring;

import com.lmax.disruptor.BusySpinWaitStrategy;
import com.lmax.disruptor.EventPoller;
import com.lmax.disruptor.RingBuffer;
import io.holdfast.protocol.pipeline.Exchange;
import org.jspecify.annotations.Nullable;

/** The Disruptor ring that brings exchanges from any thread to the logic thread. */
final class CommandRing {
    private static final int SIZE = 16_384;

    private static final class Slot {
        @Nullable
        Exchange exchange;
    }

    // The consumer polls and does its own waiting, so the strategy is only there to signal nobody.
    private final RingBuffer<Slot> ring = RingBuffer.createMultiProducer(Slot::new, SIZE, new BusySpinWaitStrategy());
    private final EventPoller<Slot> poller = ring.newPoller();
    private final EventPoller.Handler<Slot> takeOne = this::take;
    private @Nullable Exchange taken;

    CommandRing() {
        // Without this, producers would overwrite slots that have not been read.
        ring.addGatingSequences(poller.getSequence());
    }

    /** Never blocks. The translator is one assignment, so it cannot throw and publish a stale slot. */
    boolean offer(Exchange exchange) {
        return ring.tryPublishEvent((slot, sequence, offered) -> slot.exchange = offered, exchange);
    }

    /** A slot counts from the moment it is claimed, which can be just before it can be polled. */
    int size() {
        return (int) (ring.getCursor() - poller.getSequence().get());
    }

    boolean isEmpty() {
        return size() == 0;
    }

    /** Exchanges are decided outside the poller, which would count one as done even if its handler threw. */
    @Nullable
    Exchange poll() {
        try {
            poller.poll(takeOne);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        Exchange exchange = taken;
        taken = null;
        return exchange;
    }

    private boolean take(Slot slot, long sequence, boolean endOfBatch) {
        taken = slot.exchange;
        slot.exchange = null;
        return false;
    }
}
