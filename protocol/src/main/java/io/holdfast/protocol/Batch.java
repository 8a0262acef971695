package io.holdfast.protocol;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.TextEncoder;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Write;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.CancelWriter;
import io.holdfast.protocol.wire.ConfirmWriter;
import io.holdfast.protocol.wire.RecordCodec;
import io.holdfast.protocol.wire.ReserveWriter;
import io.holdfast.protocol.wire.ShipWriter;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Many commands sent together and decided in order, each by itself. A batch is reusable, and its methods for the life
 * of an order make no garbage with ASCII names. It is not thread-safe, and must be left alone until it is answered.
 *
 * <p>A value that cannot be sent, such as an empty name, throws {@link IllegalArgumentException} and adds nothing.
 */
public final class Batch {
    private static final int MAX_REPLY_BYTES = 32 << 20;

    private final Carrier exchange = new Carrier();
    private final Output requests = exchange.requests();
    private final FrameSink sink = new FrameSink(requests);
    private final ReserveWriter reserve = new ReserveWriter(sink);
    private final ConfirmWriter confirm = new ConfirmWriter(sink);
    private final CancelWriter cancel = new CancelWriter(sink);
    private final ShipWriter ship = new ShipWriter(sink);
    private final TextEncoder first = new TextEncoder();
    private final TextEncoder second = new TextEncoder();

    private final TextEncoder third = new TextEncoder();
    private int[] replyOffsets = new int[1];
    private int size;
    private int completeLength;
    private boolean answered;
    private volatile @Nullable Consumer<Batch> listener;

    public Batch clear() {
        checkIdle();
        requests.clear();
        completeLength = 0;
        size = 0;
        answered = false;
        return this;
    }

    public int size() {
        return size;
    }

    /** Adds any command. Unlike the methods below, this makes garbage. */
    public Batch add(Command<?> command) {
        begin();
        try {
            RecordCodec.write(keyed(command), sink);
        } catch (InvalidMessageException e) {
            requests.truncate(completeLength);
            throw e;
        }
        return end();
    }

    /** Adds a reservation of one line, held for the store's default time. */
    public Batch reserve(CharSequence order, CharSequence sku, int quantity) {
        return beginReserve().line(sku, quantity).endReserve(order, null);
    }

    /** Starts a reservation: add its lines, then call {@link #endReserve}. */
    public Batch beginReserve() {
        return beginReserveFor(Absent.INT);
    }

    public Batch beginReserve(int holdSeconds) {
        return beginReserveFor(Math.max(holdSeconds, 0));
    }

    public Batch line(CharSequence sku, int quantity) {
        return addLine(sku, null, quantity, Absent.LONG);
    }

    public Batch campaignLine(CharSequence campaign, CharSequence sku, int quantity) {
        return addLine(sku, campaign, quantity, Absent.LONG);
    }

    public Batch line(CharSequence sku, int quantity, long price) {
        return addLine(sku, null, quantity, Math.max(price, -1));
    }

    public Batch endReserve(CharSequence order, @Nullable CharSequence buyer) {
        checkReserving();
        reserve.end(text(first, "order", order), text(second, "buyer", buyer), Text.ABSENT, Text.ABSENT);
        return end();
    }

    public Batch confirm(CharSequence order) {
        begin();
        confirm.write(text(first, "order", order), Absent.CODE, Text.ABSENT);
        return end();
    }

    /** Adds the cancellation of a whole order. */
    public Batch cancel(CharSequence order) {
        begin();
        cancel.begin();
        cancel.end(text(first, "order", order), Text.ABSENT);
        return end();
    }

    /** Adds the shipment of all that an order has left. */
    public Batch ship(CharSequence key, CharSequence order) {
        begin();
        ship.begin(Absent.LONG);
        ship.end(text(first, "order", order), Text.ABSENT, text(second, "key", key));
        return end();
    }

    /** The result of the command added at {@code index}, from 0. */
    public Result result(int index) {
        return Frames.result(exchange.replies().bytes(), replyOffset(index));
    }

    public boolean isDuplicate(int index) {
        return Frames.isDuplicate(exchange.replies().bytes(), replyOffset(index));
    }

    /** The whole reply. This makes garbage. */
    public Reply<Record> reply(int index) {
        return Reply.read(exchange.replies().bytes(), replyOffset(index));
    }

    /** Hands the batch over until {@code whenAnswered} is called. */
    Exchange send(Consumer<Batch> whenAnswered) {
        checkIdle();
        checkBetweenCommands();
        answered = false;
        exchange.replies().clear();
        exchange.sender = Thread.currentThread();
        listener = whenAnswered;
        return exchange;
    }

    /**
     * A write needs a key before it can be resent, and for these the order id or the report's time is one. A cancel of some units is
     * refused without the caller's own, since a key made here would be new when the caller tried again.
     */
    private static Command<?> keyed(Command<?> command) {
        boolean keyedByItself = command instanceof Reserve
                || command instanceof Confirm
                || command instanceof Cancel
                || command instanceof Report;
        return command instanceof Write<?> write && write.key() == null && !keyedByItself
                ? write.withKey(RandomKeys.next())
                : command;
    }

    private Batch beginReserveFor(int holdSeconds) {
        begin();
        reserve.begin(holdSeconds, Absent.CODE, Absent.CODE, Absent.CODE, Absent.CODE);
        return this;
    }

    private Batch addLine(CharSequence sku, @Nullable CharSequence campaign, int quantity, long price) {
        checkReserving();
        reserve.add(
                text(second, "sku", sku), quantity, Text.ABSENT, text(third, "campaign", campaign), price, Absent.LONG);
        return this;
    }

    private Text text(TextEncoder encoder, String field, @Nullable CharSequence chars) {
        try {
            return encoder.encode(field, chars);
        } catch (InvalidMessageException e) {
            requests.truncate(completeLength);
            throw e;
        }
    }

    private void begin() {
        checkIdle();
        checkBetweenCommands();
        if (answered) {
            throw new IllegalStateException("clear the batch before adding to it, or its commands would be sent again");
        }
        sink.requestId(size);
    }

    private Batch end() {
        if (requests.length() - completeLength > Frames.MAX_REQUEST_BYTES) {
            requests.truncate(completeLength);
            throw new InvalidMessageException("the command is larger than 1 MiB");
        }
        completeLength = requests.length();
        size++;
        return this;
    }

    private int replyOffset(int index) {
        if (!answered) {
            throw new IllegalStateException("the batch has not been answered");
        }
        return replyOffsets[Objects.checkIndex(index, size)];
    }

    private void checkIdle() {
        if (listener != null) {
            throw new IllegalStateException("the batch is in flight");
        }
    }

    private void checkBetweenCommands() {
        if (requests.length() != completeLength) {
            throw new IllegalStateException("beginReserve without endReserve");
        }
    }

    private void checkReserving() {
        if (requests.length() == completeLength) {
            throw new IllegalStateException("call beginReserve first");
        }
    }

    private final class Carrier extends Exchange {
        private Object sender = this;

        @Override
        public Object sender() {
            return sender;
        }

        @Override
        public int replyLimit() {
            return MAX_REPLY_BYTES;
        }

        @Override
        public void complete() {
            if (replies().length() > MAX_REPLY_BYTES) {
                refuseFrom(
                        answeredBytes(),
                        false,
                        Result.UNAVAILABLE,
                        "the batch's replies passed 32 MiB; send this command in another");
            }
            if (replyOffsets.length < size) {
                replyOffsets = new int[size];
            }
            for (int index = 0, at = 0;
                    index < size;
                    index++, at = Frames.end(replies().bytes(), at)) {
                replyOffsets[index] = at;
            }
            answered = true;
            Consumer<Batch> whenAnswered = requireNonNull(listener);
            listener = null;
            try {
                whenAnswered.accept(Batch.this);
            } catch (RuntimeException | AssertionError e) {
                // This thread serves every caller, so one's mistake must not end it.
                System.getLogger(Batch.class.getName()).log(System.Logger.Level.ERROR, "A batch's callback threw", e);
            }
        }
    }
}
