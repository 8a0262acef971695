package io.holdfast.engine.rules.orders;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Finding;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.engine.rules.decision.OldOrder;
import io.holdfast.engine.rules.decision.Shipped;
import io.holdfast.engine.state.PieceList;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.codec.Text;

/**
 * Finds an order in memory or else in the ledger. An old one is never put back in memory, so only the rules that
 * come here can see it.
 */
public final class Recall extends OrderRule {
    /** In place of a row: the order is the {@link #old} one. */
    public static final int OLD = -1;

    private final Inquiry inquiry;
    private final InMemory inMemory = new InMemory();

    public Recall(Decision decision) {
        super(decision);
        inquiry = decision.inquiry();
    }

    /** A row, or {@link #OLD}; or no row, if the command has been refused or set aside. */
    public int find(Text id) {
        int order = current(id);
        if (order != NONE && !orders.isBlank(order)) {
            return order;
        }
        if (inquiry.reach() == Inquiry.Reach.OLD_ORDERS_TOO && state.root().hasForgottenOrders()) {
            Finding finding = inquiry.finding();
            if (finding == null || isOutdated(finding, id)) {
                inquiry.ask();
                return NONE;
            } else if (!finding.reply().isEmpty()) {
                decision.relay(finding.reply());
                return NONE;
            } else if (finding.order() != null) {
                return OLD;
            }
        }
        return existing(id);
    }

    public OldOrder old() {
        return requireNonNull(requireNonNull(inquiry.finding()).order());
    }

    /** Must follow the events of a command about an order that was found here. */
    public void changed(int order, Text id) {
        if (order == OLD) {
            inquiry.noteChange(id);
        }
    }

    /** Valid until the next call. */
    Shipped shipped(int order) {
        return order == OLD ? old() : inMemory.load(order);
    }

    /** Within the retention, a new order could have taken the id and been forgotten in its turn. */
    private boolean isOutdated(Finding finding, Text id) {
        long retentionMs = 1000 * state.settings().get(Setting.ORDER_RETENTION_SECONDS);
        return finding.reply().isEmpty()
                && (inquiry.isOutdated(finding, id) || decision.nowMs() - finding.askedAtMs() >= retentionMs);
    }

    private final class InMemory implements Shipped {
        private final PieceList list = new PieceList(state);
        private int order;

        Shipped load(int row) {
            order = row;
            list.load(row);
            return this;
        }

        @Override
        public int size() {
            return list.size();
        }

        @Override
        public int sku(int position) {
            return pieces.sku(list.get(position));
        }

        @Override
        public int units(int position) {
            return pieces.shipped(list.get(position));
        }

        @Override
        public long price(int position) {
            return pieces.price(list.get(position));
        }

        @Override
        public long returned(int sku) {
            return state.returns().returned(state.returns().find(order, sku));
        }

        @Override
        public long refunded(int sku) {
            return state.returns().refunded(state.returns().find(order, sku));
        }
    }
}
