package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Finding;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.RemoveWebhookView;
import io.holdfast.protocol.wire.SetWebhookView;

/** The commands that are carried out away from the logic thread. Their roles and keys are still checked here, in order. */
public final class ReferredRule extends Rule {
    private final Inquiry inquiry;

    public ReferredRule(Decision decision) {
        super(decision);
        inquiry = decision.inquiry();
    }

    public void setWebhook(SetWebhookView command) {
        changeWebhook(command, command.name(), false);
    }

    public void removeWebhook(RemoveWebhookView command) {
        changeWebhook(command, command.name(), true);
    }

    /** Asks, or passes on the reply that was found. */
    public void refer(CommandView command) {
        Finding finding = inquiry.finding();
        if (finding != null) {
            decision.relay(finding.reply());
        } else if (inquiry.reach() == Inquiry.Reach.NOTHING) {
            decision.refuse(Result.UNAVAILABLE, "This engine has no ledger to read.");
        } else {
            inquiry.ask();
        }
    }

    /** Address and secret stay out of the journal, which says only who changed which webhook. */
    private void changeWebhook(CommandView command, Text name, boolean removed) {
        Finding finding = inquiry.finding();
        if (retries.answers(command) || (finding == null && room.refusesOperator())) {
            return;
        }
        if (finding != null && finding.isDone()) {
            emit.webhookChanged().write(name, removed);
        }
        refer(command);
    }
}
