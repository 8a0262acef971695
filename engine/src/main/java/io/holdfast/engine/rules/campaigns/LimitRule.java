package io.holdfast.engine.rules.campaigns;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Limits;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.RemoveLimitView;
import io.holdfast.protocol.wire.SetLimitView;

/** Caps on the units held or sold. */
public final class LimitRule extends Rule {
    /** Every line walks the limits of its SKU, its campaign and its category. */
    private static final int MAX_ON_ONE_THING = 16;

    private static final int WEEK_SECONDS = 7 * 24 * 60 * 60;
    private static final long FIRST_MONDAY_MS = 4 * 24 * 60 * 60 * 1000L;

    private final Limits limits;

    public LimitRule(Decision decision) {
        super(decision);
        limits = state.limits();
    }

    public void set(SetLimitView command) {
        if (retries.answers(command)) {
            return;
        }
        int limit = limits.find(command.limit());
        boolean exists = limits.active(limit);
        if (!exists && refusesIncomplete(command)) {
            return;
        }
        int sku = NONE;
        int campaign = NONE;
        if ((!command.sku().isEmpty() && (sku = lookups.sku(command.sku())) == NONE)
                || (!command.campaign().isEmpty() && (campaign = lookups.campaign(command.campaign())) == NONE)) {
            return;
        }
        if (exists) {
            change(limit, command, sku, campaign);
        } else if (!refusesCount(sku, campaign, command.category()) && !room.refusesNew()) {
            create(limit == NONE ? limits.size() + 1 : limit, command, sku, campaign);
        }
    }

    public void remove(RemoveLimitView command) {
        if (retries.answers(command)) {
            return;
        }
        int limit = limits.find(command.limit());
        if (!limits.active(limit)) {
            decision.refuse(Result.UNKNOWN_LIMIT);
        } else if (!room.refusesOperator()) {
            emit.limitRemoved().write(limit);
            reply.done().write(Result.OK, false);
        }
    }

    private boolean refusesIncomplete(SetLimitView command) {
        if (command.sku().isEmpty()
                && command.category().isEmpty()
                && command.campaign().isEmpty()) {
            decision.refuse(Result.INVALID, "a new limit needs a sku, a category or a campaign");
        } else if (!command.hasUnits()) {
            decision.refuse(Result.INVALID, "a new limit needs units");
        } else {
            return false;
        }
        return true;
    }

    private boolean refusesCount(int sku, int campaign, Text category) {
        int count = 0;
        for (int limit = limits.first(
                        sku,
                        campaign,
                        category.isEmpty() ? NONE : state.categories().find(category));
                limit != NONE;
                limit = limits.next(limit)) {
            count++;
        }
        if (count >= MAX_ON_ONE_THING) {
            decision.refuse(
                    Result.CAPACITY,
                    "That SKU, campaign or category has " + MAX_ON_ONE_THING + " limits already. Remove one.");
        }
        return count >= MAX_ON_ONE_THING;
    }

    private void create(int limit, SetLimitView command, int sku, int campaign) {
        int category = command.category().isEmpty() ? NONE : declare.category(command.category());
        int period = command.periodSecondsOr(0);
        long origin = (period % WEEK_SECONDS == 0 ? FIRST_MONDAY_MS : 0)
                - 60_000 * state.settings().get(Setting.UTC_OFFSET_MINUTES);
        emit.limitCreated()
                .write(
                        limit,
                        command.limit(),
                        sku,
                        category,
                        campaign,
                        command.units(),
                        command.perBuyerOr(false),
                        period,
                        origin);
        reply.done().write(Result.OK, false);
    }

    /** Any other change would have to forget what was counted, and let every buyer buy again unnoticed. */
    private void change(int limit, SetLimitView command, int sku, int campaign) {
        boolean sameCategory = command.category().isEmpty()
                || (limits.category(limit) != NONE
                        && state.categories().find(command.category()) == limits.category(limit));
        boolean sameScope = sameCategory
                && (sku == NONE || sku == limits.sku(limit))
                && (campaign == NONE || campaign == limits.campaign(limit));
        if (!sameScope
                || command.perBuyerOr(limits.perBuyer(limit)) != limits.perBuyer(limit)
                || command.periodSecondsOr(limits.periodSeconds(limit)) != limits.periodSeconds(limit)) {
            decision.refuse(
                    Result.CONFLICT,
                    "Only the units of a limit can change. Remove it to count something else, from zero.");
        } else if (!room.refusesOperator()) {
            emit.limitChanged().write(limit, command.unitsOr(limits.units(limit)));
            reply.done().write(Result.OK, false);
        }
    }
}
