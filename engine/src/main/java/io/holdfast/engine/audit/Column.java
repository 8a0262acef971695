package io.holdfast.engine.audit;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Cells;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.engine.state.StoredBalances;
import io.holdfast.protocol.message.Balance;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every balance, as one source has it. */
final class Column {
    private final Cells[] byBalance;

    Column(Arena arena) {
        byBalance = Stream.generate(() -> new Cells(arena))
                .limit(Balance.values().length + 1L)
                .toArray(Cells[]::new);
    }

    Cells of(Balance balance) {
        return byBalance[balance.code()];
    }

    void read(StoredBalances balances, BalanceHolder holder, int fromRow, int row) {
        List<Balance> all = holder.balances();
        for (int i = 0; i < all.size(); i++) {
            of(all.get(i)).set(row, balances.get(all.get(i), fromRow));
        }
    }

    void copyAccounts(Column other, int accountCount) {
        for (Balance balance : BalanceHolder.ACCOUNT.balances()) {
            IntStream.rangeClosed(1, accountCount)
                    .forEach(row -> of(balance).set(row, other.of(balance).get(row)));
        }
    }
}
