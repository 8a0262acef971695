package io.holdfast.replay.reconcile;

import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.replay.playback.OrderFacts;
import io.holdfast.replay.reconcile.Differences.Kind;
import io.holdfast.replay.reconcile.Differences.Subject;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Money that was kept should have a paid order, and a paid order its money. */
final class PaymentCheck {
    private final PaymentExport export;
    private final Exports options;
    private final RecordedOrders recorded;
    private final Differences differences;

    PaymentCheck(PaymentExport export, Exports options, RecordedOrders recorded, Differences differences) {
        this.export = export;
        this.options = options;
        this.recorded = recorded;
        this.differences = differences;
    }

    void run() throws IOException {
        if (export.orders.keySet().stream().noneMatch(recorded::hasHeardOf)) {
            Map.Entry<String, PaymentExport.Entry> first =
                    export.orders.entrySet().iterator().next();
            throw ExportRows.strange(export.file, "order", first.getKey(), first.getValue().line);
        }
        export.orders.forEach((order, money) -> {
            RecordedOrders.Entry entry = recorded.atMoment.get(order);
            Subject subject = Subject.ofOrder(order, money.line);
            if (money.isKept()) {
                checkKept(subject, money, entry);
            } else if (entry != null && money.refunds > 0) {
                checkRefunded(subject, money, entry);
            }
        });
        recorded.atMoment.forEach(this::checkPaid);
    }

    private void checkKept(Subject subject, PaymentExport.Entry money, RecordedOrders.@Nullable Entry entry) {
        Optional<String> late = recorded.later(subject.order(), state -> state == OrderState.CONFIRMED);
        if (entry == null) {
            differences.add(
                    Kind.PAID_NOT_CONFIRMED,
                    subject,
                    "",
                    describe(money),
                    late.orElse("The ledger has no such order, so no stock is set aside for this buyer."));
            return;
        }
        OrderFacts facts = entry.facts;
        String state = facts.state().name();
        if (facts.has(OrderMark.PAYMENT_REFUSED) || facts.state() == OrderState.CANCELLED) {
            differences.add(
                    Kind.REFUND_DUE,
                    subject,
                    state,
                    describe(money),
                    facts.has(OrderMark.PAYMENT_REFUSED)
                            ? "The payment came after the hold had expired, its confirm was refused, and it was not refunded."
                            : "The order was cancelled, and its payment was not refunded in full.");
        } else if (facts.has(OrderMark.PAID)) {
            checkAmount(subject, money, entry);
        } else if (!facts.has(OrderMark.DEPOSIT) || money.payments - money.refunds > 1) {
            differences.add(
                    Kind.PAID_NOT_CONFIRMED,
                    subject,
                    state,
                    describe(money),
                    late.orElse(
                            facts.hasEnded()
                                    ? "No confirm came, and the hold has expired. A confirm now takes the stock afresh, if there is any."
                                    : "The payment's confirm never reached the ledger. Send it before the hold expires."));
        }
    }

    /** Two payments that together make the price, such as a card and a voucher, are one. */
    private void checkAmount(Subject subject, PaymentExport.Entry money, RecordedOrders.Entry entry) {
        OrderFacts facts = entry.facts;
        boolean priced = facts.value() != Absent.LONG;
        int expected = facts.has(OrderMark.DEPOSIT) ? 2 : 1;
        long kept = money.paid - money.refunded;
        boolean eachIsWhole =
                money.paid == money.largest * money.payments && (!priced || money.paid == 0 || kept > facts.value());
        if (money.payments - money.refunds > expected && eachIsWhole) {
            differences.add(
                    Kind.PAID_TWICE,
                    subject,
                    facts.state().name(),
                    describe(money),
                    "The buyer was charged again, probably on a retry, and not refunded.");
        } else if (options.compareAmounts() && priced && kept != facts.value() && !entry.returned) {
            differences.add(
                    Kind.PAYMENT_AMOUNT,
                    subject,
                    amount(facts.value()),
                    amount(kept),
                    facts.has(OrderMark.UNITS_CANCELLED) || facts.has(OrderMark.CANCELLED)
                            ? "Units were cancelled, and the refund does not match them."
                            : "The price changed between reserve and payment, or there was a discount or a charge.");
        }
    }

    private void checkRefunded(Subject subject, PaymentExport.Entry money, RecordedOrders.Entry entry) {
        OrderFacts facts = entry.facts;
        boolean hasGround = entry.returned || facts.has(OrderMark.CANCELLED) || facts.has(OrderMark.UNITS_CANCELLED);
        boolean mayBePart =
                money.payments == 0 && (hasGround || (money.refunded > 0 && money.refunded < facts.value()));
        if (facts.state() == OrderState.CONFIRMED && !mayBePart) {
            differences.add(
                    Kind.REFUNDED_NOT_RELEASED,
                    subject,
                    facts.state().name(),
                    describe(money),
                    recorded.later(subject.order(), state -> state == OrderState.CANCELLED)
                            .orElse("The refund's cancel never reached the ledger, so the order can still ship."));
        } else if (facts.state() == OrderState.SHIPPED && !entry.returned && !mayBePart) {
            differences.add(
                    Kind.REFUNDED_NOT_RELEASED,
                    subject,
                    facts.state().name(),
                    describe(money),
                    "It was refunded after it shipped, and no return is recorded.");
        }
    }

    private void checkPaid(String order, RecordedOrders.Entry entry) {
        PaymentExport.Entry money = export.orders.get(order);
        boolean isFree = entry.facts.value() == 0;
        if (recorded.ofPayments.covers(entry.paidAt)
                && !entry.facts.hasEnded()
                && !isFree
                && (money == null || money.payments + money.refunds == 0)) {
            differences.add(
                    Kind.CONFIRMED_NOT_PAID,
                    Subject.ofOrder(order, money == null ? 0 : money.line),
                    entry.facts.state().name(),
                    money == null ? "" : "no payment",
                    "It was confirmed at " + Differences.time(entry.paidAt)
                            + (money == null
                                    ? ". It was paid another way, or the export leaves it out."
                                    : ", although its payment had failed or was still pending."));
        }
    }

    private String describe(PaymentExport.Entry money) {
        String paid = money.payments + " paid" + (money.paid == 0 ? "" : " (" + amount(money.paid) + ")");
        String refunded =
                money.refunds + " refunded" + (money.refunded == 0 ? "" : " (" + amount(money.refunded) + ")");
        return money.refunds == 0 ? paid : paid + ", " + refunded;
    }

    private String amount(long minorUnits) {
        return BigDecimal.valueOf(minorUnits, options.amountDecimals()).toPlainString();
    }
}
