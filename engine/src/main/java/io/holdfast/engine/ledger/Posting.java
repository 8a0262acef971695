package io.holdfast.engine.ledger;

import io.holdfast.protocol.codec.Text;
import java.util.Arrays;

/** What an event did to one SKU at one location, and to its account in one campaign. It is reused for the next. */
public final class Posting {
    private final long[] changes = new long[Fact.ALL.size()];
    private Reason reason = Reason.BROUGHT_FORWARD;
    private Text order = Text.ABSENT;
    private Text reference = Text.ABSENT;
    private int sku;
    private int location;
    private int campaign;
    private long units;

    Posting() {}

    public Reason reason() {
        return reason;
    }

    /** Or empty. */
    public Text order() {
        return order;
    }

    /** The transfer, the promised supply, or the cause that an operator gave. Or empty. */
    public Text reference() {
        return reference;
    }

    public int sku() {
        return sku;
    }

    /** Or 0, if only an account changed. */
    public int location() {
        return location;
    }

    /** Or 0. */
    public int campaign() {
        return campaign;
    }

    /**
     * The quantity that the event states: of a report, its figure; of a correction, with its sign. {@code onHand}
     * changes by less if a later figure already had the movement.
     */
    public long units() {
        return units;
    }

    @SuppressWarnings("EnumOrdinal")
    public long change(Fact fact) {
        return changes[fact.ordinal()];
    }

    void addTo(long[] sums, int at, int firstFact, int count) {
        for (int i = 0; i < count; i++) {
            sums[at + i] += changes[firstFact + i];
        }
    }

    void describe(Reason why, Text orderId, Text note) {
        reason = why;
        order = orderId;
        reference = note;
    }

    Posting begin(int skuNumber, int locationNumber, int campaignNumber, long quantity) {
        sku = skuNumber;
        location = locationNumber;
        campaign = campaignNumber;
        units = quantity;
        Arrays.fill(changes, 0);
        return this;
    }

    @SuppressWarnings("EnumOrdinal")
    Posting add(Fact fact, long change) {
        changes[fact.ordinal()] += change;
        return this;
    }

    /** Units that an order has, on the shelf and in its campaign's account. */
    Posting addTaken(boolean paid, long change) {
        add(paid ? Fact.COMMITTED : Fact.HELD, change);
        return campaign == 0 ? this : add(paid ? Fact.SOLD : Fact.QUOTA_HELD, change);
    }
}
