package io.holdfast.engine.rules.campaigns;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Skus;

/**
 * Makes a suggested transfer by itself, but only between campaigns that allow it, to one whose skew has long been high
 * and whose quota is nearly gone. A SKU is checked every few seconds for as long as its campaigns have demand.
 */
public final class AutoTransfer extends Rule {
    private static final long CHECK_MS = 10_000;

    private final Skus skus;
    private final Accounts accounts;
    private final Settings settings;
    private final Skew skew;

    public AutoTransfer(Decision decision) {
        super(decision);
        skus = state.skus();
        accounts = state.accounts();
        settings = state.settings();
        skew = new Skew(decision);
    }

    public void noteDemand(int campaign, int sku) {
        if (state.campaigns().autoTransfer(campaign) && skus.skewCheckAt(sku) == 0) {
            schedule(sku, decision.nowMs() + CHECK_MS);
        }
    }

    public void check(int sku) {
        if (skus.skewCheckAt(sku) == 0 || skus.skewCheckAt(sku) > decision.nowMs()) {
            return;
        }
        skew.load(sku);
        for (int account = skus.firstAccount(sku); account != NONE; account = accounts.nextOfSku(account)) {
            boolean above = state.campaigns().autoTransfer(accounts.campaign(account))
                    && skew.percent(account) > settings.get(Setting.AUTO_TRANSFER_SKEW_PERCENT);
            if (above != (accounts.skewedSince(account) != 0)) {
                emit.skewCrossed().write(accounts.campaign(account), sku, above);
            }
        }
        for (Skew.Suggestion suggestion : skew.suggestions(true).stream()
                .filter(each -> isInNeed(each.to()))
                .toList()) {
            emit.quotaTransferred()
                    .write(
                            sku,
                            accounts.campaign(suggestion.from()),
                            accounts.campaign(suggestion.to()),
                            suggestion.units(),
                            true);
        }
        schedule(sku, skew.hasDemand() ? decision.nowMs() + CHECK_MS : 0);
    }

    private boolean isInNeed(int account) {
        long since = accounts.skewedSince(account);
        boolean nearlyGone = accounts.available(account) == 0
                || 100 * accounts.available(account)
                        < Math.min(accounts.quota(account), Settings.MAX_UNITS)
                                * settings.get(Setting.AUTO_TRANSFER_LEFT_PERCENT);
        return since != 0 && decision.nowMs() - since >= settings.millis(Setting.AUTO_TRANSFER_SECONDS) && nearlyGone;
    }

    private void schedule(int sku, long dueMs) {
        emit.skewCheckScheduled().write(sku, dueMs);
        decision.timers().set(Timers.Kind.SKEW_CHECK, sku, dueMs);
    }
}
