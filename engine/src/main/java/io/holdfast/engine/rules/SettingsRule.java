package io.holdfast.engine.rules;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Root;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.SetSettingsView;

/** The store's settings. Their defaults are journaled at its first start, so a later release cannot change them. */
final class SettingsRule extends Rule {
    private static final int HOLD_SECONDS = 15 * 60;
    private static final int ORDER_RETENTION_SECONDS = 24 * 60 * 60;
    private static final int KEY_RETENTION_SECONDS = 90 * 24 * 60 * 60;
    private static final long CAPACITY_BYTES = 64L << 30;

    SettingsRule(Decision decision) {
        super(decision);
    }

    void createStore(long seed) {
        emit.storeCreated().write(seed);
        emit.settingsChanged().write(HOLD_SECONDS, ORDER_RETENTION_SECONDS, KEY_RETENTION_SECONDS, CAPACITY_BYTES);
        emit.locationDeclared().write(Locations.MAIN, Text.of("main"));
    }

    void grantMemory(long bytes) {
        if (state.root().memoryBytes() != bytes) {
            emit.memoryGranted().write(bytes);
        }
    }

    void set(SetSettingsView command) {
        if (retries.answers(command) || room.refusesOperator()) {
            return;
        }
        Root now = state.root();
        emit.settingsChanged()
                .write(
                        command.holdSecondsOr(now.holdSeconds()),
                        command.orderRetentionSecondsOr(now.orderRetentionSeconds()),
                        command.keyRetentionSecondsOr(now.keyRetentionSeconds()),
                        command.capacityBytesOr(now.capacityBytes()));
        show();
    }

    void show() {
        Root now = state.root();
        reply.settings()
                .write(
                        Result.OK,
                        false,
                        now.holdSeconds(),
                        now.orderRetentionSeconds(),
                        now.keyRetentionSeconds(),
                        now.capacityBytes());
    }
}
