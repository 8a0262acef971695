package io.holdfast.engine.state;

import io.holdfast.engine.memory.Table;
import io.holdfast.protocol.message.Balance;
import java.util.EnumSet;
import java.util.List;

/** The kinds of row that have balances. None is ever freed, so a row's number means the same in every snapshot. */
public enum BalanceHolder {
    SHELF(Balance.ON_HAND, Balance.DAMAGED),
    ACCOUNT(Balance.QUOTA, Balance.SOLD),
    SKU(Balance.TOTAL_WATERMARK, Balance.SET_ASIDE);

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Balance> balances;

    BalanceHolder(Balance first, Balance last) {
        balances = List.copyOf(EnumSet.range(first, last));
    }

    public static BalanceHolder of(Balance balance) {
        return SHELF.balances.contains(balance) ? SHELF : ACCOUNT.balances.contains(balance) ? ACCOUNT : SKU;
    }

    public List<Balance> balances() {
        return balances;
    }

    public Table table(State state) {
        return switch (this) {
            case SHELF -> state.stocks();
            case ACCOUNT -> state.accounts();
            case SKU -> state.skus();
        };
    }
}
