package io.holdfast.example.checkout;

import java.time.Instant;

/** Where a step of the checkout has left its order. */
public sealed interface Outcome {
    /** The stock is held. Ask for payment. */
    record Held(Instant payBy) implements Outcome {}

    /** Nothing is held yet. Take no payment until the same hold answers {@link Held}. */
    record Waiting(int place) implements Outcome {}

    /** Nothing is held, and the same request will not help now. */
    record Declined(String reason) implements Outcome {}

    /** It is paid, and the stock is the buyer's. */
    record Paid() implements Outcome {}

    /** It is over, and any payment is refunded. */
    record Closed() implements Outcome {}

    /** Goods have left, so nothing is refunded here: that is for a return. */
    record Shipped() implements Outcome {}

    /** The step may or may not have taken effect. Repeat it unchanged, and neither refund nor ship meanwhile. */
    record TryAgain(String reason) implements Outcome {}
}
