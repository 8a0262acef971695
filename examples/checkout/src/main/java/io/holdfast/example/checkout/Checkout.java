package io.holdfast.example.checkout;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Cancellation;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.Order;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import java.time.Duration;
import java.util.List;

/**
 * Holds stock, records payments and cancels orders. It keeps no state and runs no timer: Holdfast releases a hold that
 * is not paid in time. Every step can be repeated, by any thread or process, and takes effect once.
 */
public final class Checkout {
    private final Holdfast shop;
    private final Payments payments;
    private final int holdSeconds;

    public Checkout(Holdfast shop, Payments payments, Duration timeToPay) {
        this.shop = shop;
        this.payments = payments;
        holdSeconds = Math.toIntExact(timeToPay.toSeconds());
    }

    /** Make the order id before the first try and keep it: it is what stops a second click from holding twice. */
    public Outcome hold(String order, String buyer, List<OrderLine> basket) {
        Reply<Reservation> reply =
                shop.reserve(Reserve.of(order, basket).withBuyer(buyer).withHoldSeconds(holdSeconds));
        return switch (reply.result()) {
            case OK, WAITLISTED -> standing(reply.value());
            // If it did take effect and the buyer gives up, the hold runs out by itself.
            case OUTCOME_UNKNOWN, UNAVAILABLE, CAPACITY, DISK_FULL, UNAUTHENTICATED, FORBIDDEN -> tryAgain(reply);
            default -> new Outcome.Declined(reply.message());
        };
    }

    /**
     * Call this when the provider says that the money has come, however late. Acknowledge its notice unless the outcome
     * is {@link Outcome.TryAgain}, so that it is the provider who remembers to repeat it, also if this process dies.
     */
    public Outcome paid(String order) {
        Reply<Confirmation> reply = shop.confirm(order);
        return switch (reply.result()) {
            // Also after the deadline, if the stock was still there to be taken afresh.
            case OK -> new Outcome.Paid();
            // Only these are final. After any other, a repeat can still confirm the order.
            case EXPIRED, CANCELLED, UNKNOWN_ORDER -> refundUnlessShipped(order);
            default -> tryAgain(reply);
        };
    }

    /** The stock is released before the money, so that a refunded order cannot ship. */
    public Outcome cancel(String order) {
        Reply<Cancellation> reply = shop.cancel(order);
        return switch (reply.result()) {
            case OK -> refundUnlessShipped(order);
            case SHIPPED -> new Outcome.Shipped();
            default -> tryAgain(reply);
        };
    }

    private static Outcome standing(Reservation reservation) {
        return switch (reservation.state()) {
            case HELD -> new Outcome.Held(requireNonNull(reservation.deadline()));
            case WAITLISTED -> new Outcome.Waiting(requireNonNull(reservation.place()));
            // A repeat of a hold whose order has since been paid must not ask for money again.
            default -> new Outcome.Paid();
        };
    }

    /** A day after an order has shipped, confirm and cancel no longer know it. get-order does, from the ledger. */
    private Outcome refundUnlessShipped(String order) {
        Reply<Order> reply = shop.getOrder(order);
        if (!reply.isOk()) {
            // Also for an id that the store has never seen, as after a restore: its order may yet be sent again.
            return tryAgain(reply);
        }
        if (reply.value().shipped() > 0) {
            return new Outcome.Shipped();
        }
        payments.refund(order);
        return new Outcome.Closed();
    }

    private static Outcome tryAgain(Reply<?> reply) {
        return new Outcome.TryAgain(reply.result() + ": " + reply.message());
    }
}
