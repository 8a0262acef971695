package io.holdfast.engine.rules;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.SetSettingsView;
import java.util.List;
import java.util.function.ToLongFunction;

/** The store's settings. Each is journaled when a store first meets it, so a later release cannot change its default. */
final class SettingsRule extends Rule {
    private record Field(Setting setting, ToLongFunction<SetSettingsView> value) {}

    private static final List<Field> FIELDS = List.of(
            new Field(Setting.HOLD_SECONDS, SetSettingsView::holdSeconds),
            new Field(Setting.ORDER_RETENTION_SECONDS, SetSettingsView::orderRetentionSeconds),
            new Field(Setting.KEY_RETENTION_SECONDS, SetSettingsView::keyRetentionSeconds),
            new Field(Setting.CAPACITY_BYTES, SetSettingsView::capacityBytes),
            new Field(Setting.PLATFORM_LIMIT, SetSettingsView::platformLimit),
            new Field(Setting.MEDIUM_RISK_PERCENT, SetSettingsView::mediumRiskPercent),
            new Field(Setting.HIGH_RISK_PERCENT, SetSettingsView::highRiskPercent),
            new Field(Setting.REARM_PERCENT, SetSettingsView::rearmPercent),
            new Field(Setting.ESCALATION_SECONDS, SetSettingsView::escalationSeconds),
            new Field(Setting.WAITLIST_SECONDS, SetSettingsView::waitlistSeconds),
            new Field(Setting.PROMOTED_HOLD_SECONDS, SetSettingsView::promotedHoldSeconds),
            new Field(Setting.LOW_STOCK_PERCENT, SetSettingsView::lowStockPercent),
            new Field(Setting.SKEW_WINDOW_SECONDS, SetSettingsView::skewWindowSeconds),
            new Field(Setting.RESTOCK_RESPONSE_SECONDS, SetSettingsView::restockResponseSeconds),
            new Field(Setting.AUTO_TRANSFER_SKEW_PERCENT, SetSettingsView::autoTransferSkewPercent),
            new Field(Setting.AUTO_TRANSFER_SECONDS, SetSettingsView::autoTransferSeconds),
            new Field(Setting.AUTO_TRANSFER_LEFT_PERCENT, SetSettingsView::autoTransferLeftPercent),
            new Field(Setting.UTC_OFFSET_MINUTES, SetSettingsView::utcOffsetMinutes),
            new Field(Setting.POLLED_BUFFER_PERCENT, SetSettingsView::polledBufferPercent),
            new Field(Setting.POLLED_MAX_AGE_SECONDS, SetSettingsView::polledMaxAgeSeconds),
            new Field(Setting.CALLBACK_BUFFER_PERCENT, SetSettingsView::callbackBufferPercent),
            new Field(Setting.CALLBACK_MAX_AGE_SECONDS, SetSettingsView::callbackMaxAgeSeconds),
            new Field(Setting.MOVEMENT_RETENTION_SECONDS, SetSettingsView::movementRetentionSeconds),
            new Field(Setting.VARIANCE_UNITS, SetSettingsView::varianceUnits),
            new Field(Setting.VARIANCE_PERCENT, SetSettingsView::variancePercent),
            new Field(Setting.DISTANCE_WEIGHT, SetSettingsView::distanceWeight),
            new Field(Setting.COVER_WEIGHT, SetSettingsView::coverWeight),
            new Field(Setting.WATERMARK_WEIGHT, SetSettingsView::watermarkWeight),
            new Field(Setting.TRANSFER_COST_PERCENT, SetSettingsView::transferCostPercent),
            new Field(Setting.RELEASE_SECONDS, SetSettingsView::releaseSeconds),
            new Field(Setting.SHIPPING_PAUSE_SECONDS, SetSettingsView::shippingPauseSeconds),
            new Field(Setting.COMPENSATION_SECONDS, SetSettingsView::compensationSeconds),
            new Field(Setting.OUTAGE_SECONDS, SetSettingsView::outageSeconds),
            new Field(Setting.TICKET_VALUE, SetSettingsView::ticketValue),
            new Field(Setting.COUPON_CAP, SetSettingsView::couponCap),
            new Field(Setting.PATROL_SECONDS, SetSettingsView::patrolSeconds),
            new Field(Setting.ACCOUNTS_CHECK_SECONDS, SetSettingsView::accountsCheckSeconds),
            new Field(Setting.FULL_CHECK_SECONDS, SetSettingsView::fullCheckSeconds),
            new Field(Setting.STANDING_UNITS, SetSettingsView::standingUnits),
            new Field(Setting.STANDING_SECONDS, SetSettingsView::standingSeconds),
            new Field(Setting.INDICATOR_WINDOW_SECONDS, SetSettingsView::indicatorWindowSeconds),
            new Field(Setting.IDLE_LOCK_PERCENT, SetSettingsView::idleLockPercent),
            new Field(Setting.IDLE_LOCK_ORDERS, SetSettingsView::idleLockOrders));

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
            FIELDS.forEach(field -> change(field.setting(), field.value().applyAsLong(command)));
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
                        settings.getInt(Setting.UTC_OFFSET_MINUTES),
                        settings.getInt(Setting.POLLED_BUFFER_PERCENT),
                        settings.getInt(Setting.POLLED_MAX_AGE_SECONDS),
                        settings.getInt(Setting.CALLBACK_BUFFER_PERCENT),
                        settings.getInt(Setting.CALLBACK_MAX_AGE_SECONDS),
                        settings.getInt(Setting.MOVEMENT_RETENTION_SECONDS),
                        settings.getInt(Setting.VARIANCE_UNITS),
                        settings.getInt(Setting.VARIANCE_PERCENT),
                        settings.getInt(Setting.DISTANCE_WEIGHT),
                        settings.getInt(Setting.COVER_WEIGHT),
                        settings.getInt(Setting.WATERMARK_WEIGHT),
                        settings.getInt(Setting.TRANSFER_COST_PERCENT),
                        settings.getInt(Setting.RELEASE_SECONDS),
                        settings.getInt(Setting.SHIPPING_PAUSE_SECONDS),
                        settings.getInt(Setting.COMPENSATION_SECONDS),
                        settings.getInt(Setting.OUTAGE_SECONDS),
                        settings.get(Setting.TICKET_VALUE),
                        settings.get(Setting.COUPON_CAP),
                        settings.getInt(Setting.PATROL_SECONDS),
                        settings.getInt(Setting.ACCOUNTS_CHECK_SECONDS),
                        settings.getInt(Setting.FULL_CHECK_SECONDS),
                        settings.getInt(Setting.STANDING_UNITS),
                        settings.getInt(Setting.STANDING_SECONDS),
                        settings.getInt(Setting.INDICATOR_WINDOW_SECONDS),
                        settings.getInt(Setting.IDLE_LOCK_PERCENT),
                        settings.getInt(Setting.IDLE_LOCK_ORDERS));
    }

    private void change(Setting setting, long value) {
        if (value != Absent.INT && value != Absent.LONG && value != settings.get(setting)) {
            emit.settingChanged().write(setting.number(), value);
        }
    }
}
