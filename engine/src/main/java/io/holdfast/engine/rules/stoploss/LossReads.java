package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Tolerance;
import io.holdfast.engine.state.Cases;
import io.holdfast.engine.state.Losses;
import io.holdfast.engine.state.RowSet;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Language;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Situation;
import io.holdfast.protocol.wire.ListCasesView;
import io.holdfast.protocol.wire.ListHaltsView;
import io.holdfast.protocol.wire.ListLossesView;

/** Halts, losses and cases. */
public final class LossReads extends Rule {
    private final Cases cases;
    private final Losses losses;
    private final Tolerance tolerance;
    private final Compensation compensation;
    private final Messages messages;
    private final Availability availability;
    private final Scan scan = new Scan();

    public LossReads(Decision decision) {
        super(decision);
        cases = state.cases();
        losses = state.losses();
        tolerance = new Tolerance(decision);
        compensation = new Compensation(decision);
        messages = new Messages(decision);
        availability = new Availability(state);
    }

    public void listCases(ListCasesView command) {
        int sku = command.sku().isEmpty() ? NONE : lookups.sku(command.sku());
        if (sku == NONE && !command.sku().isEmpty()) {
            return;
        }
        // Each entry's messages are written afresh, and may be long.
        int limit = Math.min(command.limitOr(Scan.DEFAULT_PAGE_SIZE), Scan.DEFAULT_PAGE_SIZE);
        scan.table(
                cases,
                command.cursorOr(0),
                limit,
                row -> cases.isUsed(row)
                        && (sku == NONE || cases.sku(row) == sku)
                        && command.kindOr(cases.kind(row).code())
                                == cases.kind(row).code());
        reply.casePage().begin(Result.OK, false, scan.cursor());
        scan.forEach(this::addCase);
        reply.casePage().end();
    }

    public void listLosses(ListLossesView command) {
        scan.table(losses, command.cursorOr(0), command.limit(), loss -> losses.sku(loss) != NONE);
        reply.lossPage().begin(Result.OK, false, scan.cursor());
        scan.forEach(loss -> reply.lossPage()
                .add(
                        state.skus().name(losses.sku(loss)),
                        state.skus().watermark(losses.sku(loss)),
                        tolerance.tolerated(losses.sku(loss)),
                        losses.isStopped(loss) ? losses.stoppedAt(loss) : Absent.LONG,
                        losses.isStopped(loss) ? losses.releaseAt(loss) : Absent.LONG,
                        losses.reported(loss)));
        reply.lossPage().end();
    }

    public void listHalts(ListHaltsView command) {
        Skus skus = state.skus();
        RowSet halted = state.watchlists().haltedSkus();
        if (command.sku().isEmpty()) {
            scan.set(halted, command.cursorOr(0), command.limit(), sku -> true);
        } else if (lookups.sku(command.sku()) == NONE) {
            return;
        } else {
            scan.walk(skus.find(command.sku()), only -> NONE, 1, halted::contains);
        }
        reply.haltPage().begin(Result.OK, false, scan.cursor());
        scan.forEach(sku -> reply.haltPage()
                .add(
                        skus.name(sku),
                        skus.sellingHalted(sku),
                        losses.isStopped(skus.loss(sku)),
                        skus.unbalanced(sku),
                        availability.isShippingHalted(sku)));
        reply.haltPage().end();
    }

    private void addCase(int row) {
        int sku = cases.sku(row);
        long dueMs = compensation.dueMs(row);
        Text chinese = message(row, Language.ZH);
        Text english = message(row, Language.EN);
        reply.casePage()
                .add(
                        cases.order(row),
                        state.skus().name(sku),
                        cases.kind(row),
                        cases.units(row),
                        cases.value(row),
                        cases.openedAt(row),
                        dueMs == Timers.NEVER ? Absent.LONG : dueMs,
                        sku == NONE ? Absent.CODE : cases.situation(row),
                        chinese,
                        english);
    }

    private Text message(int row, Language language) {
        Messages.Facts facts = new Messages.Facts(
                cases.order(row).toString(),
                cases.sku(row),
                cases.units(row),
                cases.value(row),
                compensation.usualCoupon(cases.value(row)));
        return facts.sku() == NONE ? Text.ABSENT : messages.fill(Situation.of(cases.situation(row)), language, facts);
    }
}
