package io.holdfast.engine.state;

/** What has happened to an order, beyond its state. The bits are stored. */
public enum OrderMark {
    PAID(1),
    DEPOSIT(1 << 1),
    /** It was cancelled as a whole, even if it had partly shipped. */
    CANCELLED(1 << 2),
    /** A late payment was turned down, so it stays expired. */
    PAYMENT_REFUSED(1 << 3),
    /** Units left that were unpaid or had been released. */
    STRAYED(1 << 4),
    VIP(1 << 5),
    NEVER_SPLIT(1 << 6),
    /** Some of its units were cancelled by name. */
    UNITS_CANCELLED(1 << 7),
    /** An operator has accepted its risk, since it last overdrew. */
    APPROVED(1 << 8);

    private final int bit;

    OrderMark(int bit) {
        this.bit = bit;
    }

    int bit() {
        return bit;
    }
}
