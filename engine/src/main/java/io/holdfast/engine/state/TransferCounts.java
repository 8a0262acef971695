package io.holdfast.engine.state;

import io.holdfast.engine.event.TransfersRefusedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.message.Result;

/** How transfers of quota went: for each SKU, and for each campaign that they were meant for. */
public final class TransferCounts extends TransferCountRows {
    private final State state;
    private final Accounts accounts;
    private final NumberName name = new NumberName();

    TransferCounts(Arena arena, Table chunks, TextHasher hasher, State state) {
        super(arena, chunks, hasher);
        this.state = state;
        accounts = state.accounts();
    }

    /** With no campaign, those to all. It may be no row, whose figures are zero. */
    public int find(int sku, int target) {
        return find(name.of(sku, target, 0));
    }

    public long refused(int row) {
        return campaignClosed(row) + quotaExhausted(row) + belowFloor(row) + notSuggested(row);
    }

    /** For an order that an account had no quota for. */
    void noteShortage(int account) {
        if (!isShort(account)) {
            accounts.shortSince(account, state.nowMs());
        }
        accounts.lastShortAt(account, state.nowMs());
    }

    /** Before the quota moves. */
    void countMade(int sku, int target) {
        int account = accounts.find(target, sku);
        for (int row : rows(sku, target)) {
            made(row, made(row) + 1);
            if (isShort(account)) {
                responses(row, responses(row) + 1);
                responseMs(row, responseMs(row) + state.nowMs() - accounts.shortSince(account));
            }
        }
    }

    void countRefused(TransfersRefusedView event) {
        for (int row : rows(event.sku(), event.campaign())) {
            switch (Result.of(event.cause())) {
                case CAMPAIGN_CLOSED -> campaignClosed(row, campaignClosed(row) + event.count());
                case QUOTA_EXHAUSTED -> quotaExhausted(row, quotaExhausted(row) + event.count());
                case BELOW_FLOOR -> belowFloor(row, belowFloor(row) + event.count());
                default -> notSuggested(row, notSuggested(row) + event.count());
            }
        }
    }

    /** A shortage ends when quota comes, or when nobody has been refused for a whole window. */
    private boolean isShort(int account) {
        return accounts.shortSince(account) != 0
                && state.nowMs() - accounts.lastShortAt(account)
                        <= state.settings().millis(Setting.INDICATOR_WINDOW_SECONDS);
    }

    private int[] rows(int sku, int target) {
        return new int[] {findOrAdd(sku, NONE), findOrAdd(sku, target)};
    }

    private int findOrAdd(int sku, int target) {
        int row = find(sku, target);
        return row == NONE ? newRow(name.of(sku, target, 0)) : row;
    }
}
