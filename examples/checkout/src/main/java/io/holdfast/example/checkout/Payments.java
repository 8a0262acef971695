package io.holdfast.example.checkout;

/** Your payment provider. */
public interface Payments {
    /** Gives back what was paid for an order. It does nothing if there is no payment, or if it is already refunded. */
    void refund(String order);
}
