package io.holdfast.engine.audit;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.message.Balance;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** A patrol of a state that stands still: counts every balance afresh from the live orders, and names each that differs. */
public final class Balances {
    private Balances() {}

    /** {@code report} is given the SKU and the words of each difference. */
    public static void check(State state, BiConsumer<Integer, String> report) {
        try (Figures figures = new Figures(state, 0)) {
            Census census = new Census(state, figures);
            boolean done;
            do {
                done = census.slice(Integer.MAX_VALUE);
            } while (!done);
            figures.forEach(List.of(BalanceHolder.values()), (holder, row, balance) -> {
                if (figures.differs(row, balance)) {
                    report.accept(figures.sku(holder, row), describe(state, figures.reading(holder, row, balance)));
                }
            });
        }
    }

    private static String describe(State state, Reading reading) {
        return reading.balance().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                + (reading.campaign() == NONE
                        ? ""
                        : " of campaign \"" + state.campaigns().name(reading.campaign()) + "\"")
                + " is " + reading.live() + ", but its "
                + (reading.balance() == Balance.SET_ASIDE ? "accounts" : "orders")
                + " add up to " + reading.recounted();
    }
}
