package io.holdfast.engine.audit;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Cells;
import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.rules.checks.Verdict;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Balance;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The balances of one moment from up to four sources, by the rows that they have in the state. They lie outside the
 * heap, and take nothing for an order. One thread has them at a time.
 */
public final class Figures implements AutoCloseable {
    private static final Set<Balance> RECOUNTED = EnumSet.complementOf(
            EnumSet.of(Balance.ON_HAND, Balance.IN_TRANSIT, Balance.INCOMING, Balance.INSPECTION, Balance.DAMAGED));

    final Arena arena = new Arena();
    final Column live = new Column(arena);
    final Column recounted = new Column(arena);
    final Column journal = new Column(arena);
    final Column snapshot = new Column(arena);
    boolean hasJournal;
    long snapshotSequence = Absent.LONG;

    private final Cells shelfKeys = new Cells(arena);
    private final Cells accountKeys = new Cells(arena);
    private final int shelves;
    private final Verdict.Moment moment;

    /** Takes one balance. */
    interface Visitor {
        void visit(BalanceHolder holder, int row, Balance balance);
    }

    /** {@code sequence} is that of the state's last event. */
    public Figures(State state, long sequence) {
        shelves = state.stocks().size();
        moment = new Verdict.Moment(
                state.nowMs(), sequence, state.skus().size(), state.accounts().size());
    }

    /** What a shelf or an account is found by. */
    static long key(int sku, int locationOrCampaign) {
        return (long) sku << Integer.SIZE | locationOrCampaign;
    }

    public Verdict.Moment moment() {
        return moment;
    }

    int rows(BalanceHolder holder) {
        return switch (holder) {
            case SHELF -> shelves;
            case ACCOUNT -> moment.accounts();
            case SKU -> moment.skus();
        };
    }

    /** Of shelves or of accounts. */
    Cells keys(BalanceHolder holder) {
        return holder == BalanceHolder.SHELF ? shelfKeys : accountKeys;
    }

    int sku(BalanceHolder holder, int row) {
        return holder == BalanceHolder.SKU ? row : (int) (keys(holder).get(row) >>> Integer.SIZE);
    }

    void forEach(List<BalanceHolder> holders, Visitor visitor) {
        for (BalanceHolder holder : holders) {
            List<Balance> balances = holder.balances();
            for (int row = 1; row <= rows(holder); row++) {
                for (int i = 0; i < balances.size(); i++) {
                    visitor.visit(holder, row, balances.get(i));
                }
            }
        }
    }

    /** Makes no garbage, since a collection would stop the logic thread too. */
    boolean differs(int row, Balance balance) {
        return Reading.differ(
                balance,
                live.of(balance).get(row),
                recounted(row, balance),
                journal(row, balance),
                snapshot(row, balance));
    }

    Reading reading(BalanceHolder holder, int row, Balance balance) {
        return new Reading(
                sku(holder, row),
                holder == BalanceHolder.SHELF ? (int) shelfKeys.get(row) : NONE,
                holder == BalanceHolder.ACCOUNT ? (int) accountKeys.get(row) : NONE,
                balance,
                live.of(balance).get(row),
                recounted(row, balance),
                journal(row, balance),
                snapshot(row, balance));
    }

    @Override
    public void close() {
        arena.close();
    }

    private long recounted(int row, Balance balance) {
        if (balance == Balance.QUOTA) {
            return recounted.of(Balance.QUOTA_HELD).get(row)
                    + live.of(Balance.SOLD).get(row);
        }
        return RECOUNTED.contains(balance) ? recounted.of(balance).get(row) : Absent.LONG;
    }

    private long journal(int row, Balance balance) {
        return hasJournal && balance != Balance.WAITING ? journal.of(balance).get(row) : Absent.LONG;
    }

    private long snapshot(int row, Balance balance) {
        return hasJournal && snapshotSequence != Absent.LONG && balance != Balance.WAITING
                ? snapshot.of(balance).get(row)
                : Absent.LONG;
    }
}
