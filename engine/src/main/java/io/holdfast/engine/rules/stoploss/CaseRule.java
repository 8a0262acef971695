package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.orders.OrderRule;
import io.holdfast.engine.state.Cases;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.CaseOutcome;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CloseCaseView;

/** A person settles a case. */
public final class CaseRule extends OrderRule {
    private final Cases cases;
    private final Compensation compensation;

    public CaseRule(Decision decision) {
        super(decision);
        cases = state.cases();
        compensation = new Compensation(decision);
    }

    public void close(CloseCaseView command) {
        CaseOutcome outcome = command.outcome();
        if (outcome == CaseOutcome.LAPSED || (command.hasCoupon() && outcome != CaseOutcome.COMPENSATED)) {
            decision.refuse(
                    Result.INVALID,
                    outcome == CaseOutcome.LAPSED
                            ? "outcome must be COMPENSATED, WAITING or SETTLED"
                            : "coupon goes only with COMPENSATED");
            return;
        }
        if (retries.answers(command)) {
            return;
        }
        int order = current(command.order());
        int row = find(command, order);
        if (row != NONE && cases.sku(row) == NONE && outcome != CaseOutcome.SETTLED) {
            decision.refuse(Result.CONFLICT, "This case is of a stray shipment, which can only be SETTLED.");
        } else if (row != NONE && !room.refusesOperator()) {
            settle(command, order, row);
        }
    }

    /** Or no row, having refused. Without a SKU, the case of a stray shipment, or else the order's only one. */
    private int find(CloseCaseView command, int order) {
        int sku = command.sku().isEmpty() ? NONE : lookups.sku(command.sku());
        if (sku == NONE && !command.sku().isEmpty()) {
            return NONE;
        }
        int row = cases.find(command.order(), sku);
        for (int piece = sku == NONE && row == NONE ? orders.firstPiece(order) : NONE;
                piece != NONE;
                piece = pieces.next(piece)) {
            int other = cases.find(command.order(), pieces.sku(piece));
            if (other != NONE && row != NONE && other != row) {
                decision.refuse(Result.INVALID, "sku is required, because the order has several cases");
                return NONE;
            }
            row = other == NONE ? row : other;
        }
        if (row == NONE) {
            decision.refuse(Result.UNKNOWN_CASE);
        }
        return row;
    }

    private void settle(CloseCaseView command, int order, int row) {
        int sku = cases.sku(row);
        boolean cuts = sku != NONE && command.outcome() != CaseOutcome.WAITING;
        long units =
                cuts && order != NONE && orders.isLive(order) ? compensation.select(order, sku, cases.units(row)) : 0;
        boolean compensates = units > 0 && command.outcome() == CaseOutcome.COMPENSATED;
        long coupon = compensates ? command.couponOr(compensation.usualCoupon()) : Absent.LONG;
        emit.caseClosed()
                .write(
                        command.order(),
                        sku,
                        (cuts && units == 0 ? CaseOutcome.LAPSED : command.outcome()).code(),
                        command.note());
        if (compensates) {
            compensation.carryOut(coupon);
        } else if (units > 0) {
            compensation.cancel();
        }
        if (sku != NONE) {
            state.unsettled().touch(sku);
        }
        reply.caseResult().write(Result.OK, false, units, compensates ? compensation.refund() : Absent.LONG, coupon);
    }
}
