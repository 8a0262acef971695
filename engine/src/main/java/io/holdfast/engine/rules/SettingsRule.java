package io.holdfast.engine.rules;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.SetSettingsView;

/** The store's settings. Each is journaled when a store first meets it, so a later release cannot change its default. */
final class SettingsRule extends Rule {
    private final Settings settings;

    SettingsRule(Decision decision) {
        super(decision);
        settings = state.settings();
    }

    void start(Startup startup, boolean isNewStore) {
        if (isNewStore) {
            emit.storeCreated().write(startup.seed());
            emit.locationDeclared().write(Locations.MAIN, Text.of("main"));
        }
        for (Setting setting : Setting.values()) {
            if (setting.number() > settings.size()) {
                emit.settingChanged()
                        .write(
                                setting.number(),
                                setting == Setting.UTC_OFFSET_MINUTES ? startup.utcOffsetMinutes() : setting.initial());
            }
        }
        if (state.root().memoryBytes() != startup.memoryBytes()) {
            emit.memoryGranted().write(startup.memoryBytes());
        }
    }

    void set(SetSettingsView command) {
        if (retries.answers(command)) {
            return;
        }
        if (command.mediumRiskPercentOr(settings.getInt(Setting.MEDIUM_RISK_PERCENT))
                > command.highRiskPercentOr(settings.getInt(Setting.HIGH_RISK_PERCENT))) {
            decision.refuse(Result.INVALID, "mediumRiskPercent must not be above highRiskPercent");
        } else if (!room.refusesOperator()) {
            change(Setting.HOLD_SECONDS, command.hasHoldSeconds(), command.holdSeconds());
            change(
                    Setting.ORDER_RETENTION_SECONDS,
                    command.hasOrderRetentionSeconds(),
                    command.orderRetentionSeconds());
            change(Setting.KEY_RETENTION_SECONDS, command.hasKeyRetentionSeconds(), command.keyRetentionSeconds());
            change(Setting.CAPACITY_BYTES, command.hasCapacityBytes(), command.capacityBytes());
            change(Setting.PLATFORM_LIMIT, command.hasPlatformLimit(), command.platformLimit());
            change(Setting.MEDIUM_RISK_PERCENT, command.hasMediumRiskPercent(), command.mediumRiskPercent());
            change(Setting.HIGH_RISK_PERCENT, command.hasHighRiskPercent(), command.highRiskPercent());
            change(Setting.REARM_PERCENT, command.hasRearmPercent(), command.rearmPercent());
            change(Setting.ESCALATION_SECONDS, command.hasEscalationSeconds(), command.escalationSeconds());
            change(Setting.WAITLIST_SECONDS, command.hasWaitlistSeconds(), command.waitlistSeconds());
            change(Setting.PROMOTED_HOLD_SECONDS, command.hasPromotedHoldSeconds(), command.promotedHoldSeconds());
            change(Setting.LOW_STOCK_PERCENT, command.hasLowStockPercent(), command.lowStockPercent());
            change(Setting.SKEW_WINDOW_SECONDS, command.hasSkewWindowSeconds(), command.skewWindowSeconds());
            change(
                    Setting.RESTOCK_RESPONSE_SECONDS,
                    command.hasRestockResponseSeconds(),
                    command.restockResponseSeconds());
            change(
                    Setting.AUTO_TRANSFER_SKEW_PERCENT,
                    command.hasAutoTransferSkewPercent(),
                    command.autoTransferSkewPercent());
            change(Setting.AUTO_TRANSFER_SECONDS, command.hasAutoTransferSeconds(), command.autoTransferSeconds());
            change(
                    Setting.AUTO_TRANSFER_LEFT_PERCENT,
                    command.hasAutoTransferLeftPercent(),
                    command.autoTransferLeftPercent());
            change(Setting.UTC_OFFSET_MINUTES, command.hasUtcOffsetMinutes(), command.utcOffsetMinutes());
            show();
        }
    }

    void show() {
        reply.settings()
                .write(
                        Result.OK,
                        false,
                        settings.getInt(Setting.HOLD_SECONDS),
                        settings.getInt(Setting.ORDER_RETENTION_SECONDS),
                        settings.getInt(Setting.KEY_RETENTION_SECONDS),
                        settings.get(Setting.CAPACITY_BYTES),
                        settings.get(Setting.PLATFORM_LIMIT),
                        settings.getInt(Setting.MEDIUM_RISK_PERCENT),
                        settings.getInt(Setting.HIGH_RISK_PERCENT),
                        settings.getInt(Setting.REARM_PERCENT),
                        settings.getInt(Setting.ESCALATION_SECONDS),
                        settings.getInt(Setting.WAITLIST_SECONDS),
                        settings.getInt(Setting.PROMOTED_HOLD_SECONDS),
                        settings.getInt(Setting.LOW_STOCK_PERCENT),
                        settings.getInt(Setting.SKEW_WINDOW_SECONDS),
                        settings.getInt(Setting.RESTOCK_RESPONSE_SECONDS),
                        settings.getInt(Setting.AUTO_TRANSFER_SKEW_PERCENT),
                        settings.getInt(Setting.AUTO_TRANSFER_SECONDS),
                        settings.getInt(Setting.AUTO_TRANSFER_LEFT_PERCENT),
                        settings.getInt(Setting.UTC_OFFSET_MINUTES));
    }

    private void change(Setting setting, boolean given, long value) {
        if (given && value != settings.get(setting)) {
            emit.settingChanged().write(setting.number(), value);
        }
    }
}
