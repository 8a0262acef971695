package io.holdfast.engine.state;

/** The store's settings, each with its stored number and the value that a store is given at first. */
public enum Setting {
    HOLD_SECONDS(1, 15 * 60),
    ORDER_RETENTION_SECONDS(2, 24 * 60 * 60),
    KEY_RETENTION_SECONDS(3, 90 * 24 * 60 * 60),
    CAPACITY_BYTES(4, 64L << 30),
    PLATFORM_LIMIT(5, Settings.MAX_UNITS),
    MEDIUM_RISK_PERCENT(6, 50),
    HIGH_RISK_PERCENT(7, 80),
    REARM_PERCENT(8, 10),
    ESCALATION_SECONDS(9, 60 * 60),
    WAITLIST_SECONDS(10, 7 * 24 * 60 * 60),
    PROMOTED_HOLD_SECONDS(11, 24 * 60 * 60),
    LOW_STOCK_PERCENT(12, 5),
    SKEW_WINDOW_SECONDS(13, 5 * 60),
    RESTOCK_RESPONSE_SECONDS(14, 5 * 60),
    AUTO_TRANSFER_SKEW_PERCENT(15, 150),
    AUTO_TRANSFER_SECONDS(16, 3 * 60),
    AUTO_TRANSFER_LEFT_PERCENT(17, 10),
    UTC_OFFSET_MINUTES(18, 0),
    POLLED_BUFFER_PERCENT(19, 20),
    POLLED_MAX_AGE_SECONDS(20, 15 * 60),
    CALLBACK_BUFFER_PERCENT(21, 5),
    CALLBACK_MAX_AGE_SECONDS(22, 2 * 60 * 60),
    MOVEMENT_RETENTION_SECONDS(23, 6 * 60 * 60),
    VARIANCE_UNITS(24, 3),
    VARIANCE_PERCENT(25, 2),
    DISTANCE_WEIGHT(26, 30),
    COVER_WEIGHT(27, 40),
    WATERMARK_WEIGHT(28, 30),
    TRANSFER_COST_PERCENT(29, 40),
    RELEASE_SECONDS(30, 30),
    SHIPPING_PAUSE_SECONDS(31, 5 * 60),
    COMPENSATION_SECONDS(32, 15 * 60),
    OUTAGE_SECONDS(33, 60),
    TICKET_VALUE(34, 500_00),
    COUPON_CAP(35, 100_00),
    PATROL_SECONDS(36, 5 * 60),
    ACCOUNTS_CHECK_SECONDS(37, 60 * 60),
    FULL_CHECK_SECONDS(38, 24 * 60 * 60),
    STANDING_UNITS(39, 3),
    STANDING_SECONDS(40, 10 * 60),
    INDICATOR_WINDOW_SECONDS(41, 60 * 60),
    IDLE_LOCK_PERCENT(42, 10),
    IDLE_LOCK_ORDERS(43, 10);

    private final int number;
    private final long initial;

    Setting(int number, long initial) {
        this.number = number;
        this.initial = initial;
    }

    public int number() {
        return number;
    }

    public long initial() {
        return initial;
    }
}
