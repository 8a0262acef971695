package io.holdfast.engine.ledger;

/** Why a balance changed. */
public enum Reason {
    /** The journal begins from a snapshot, which had this balance. */
    BROUGHT_FORWARD,
    RECEIVED,
    ADJUSTED,
    REPORTED,
    COUNTED,
    DISPATCHED,
    ARRIVED,
    LOST_IN_TRANSIT,
    RETURNED,
    INSPECTED,
    WRITTEN_OFF,
    SUPPLY_PROMISED,
    SUPPLY_RECEIVED,
    SUPPLY_FAILED,
    RESERVED,
    /** Changes no balance. */
    WAITLISTED,
    PROMOTED,
    AMENDED,
    CONFIRMED,
    /** Paid after expiry, and taken afresh. */
    RECLAIMED,
    EXPIRED,
    STOP_LOSS,
    CANCELLED,
    SHIPPED,
    OVERDRAWN,
    BACKED,
    BACKING_LOST,
    MOVED,
    ALLOCATED,
    DEALLOCATED,
    /** Quota that covers a forced order. */
    QUOTA_LENT,
    /** Quota that was lent, or whose campaign has ended, went to general sale. */
    QUOTA_RETURNED,
    QUOTA_TRANSFERRED
}
