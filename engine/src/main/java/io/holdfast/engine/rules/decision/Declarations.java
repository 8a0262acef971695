package io.holdfast.engine.rules.decision;

import io.holdfast.engine.event.EventWriters;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;

/** Finds what a write names, and declares it if it is new. Only after the write's last check. */
public final class Declarations {
    private final State state;
    private final EventWriters emit;

    Declarations(Decision decision) {
        state = decision.state();
        emit = decision.emit();
    }

    public int sku(Text name) {
        if (state.skus().find(name) == Table.NONE) {
            emit.skuDeclared().write(state.skus().size() + 1, name);
        }
        return state.skus().find(name);
    }

    public int category(Text name) {
        if (state.categories().find(name) == Table.NONE) {
            emit.categoryDeclared().write(state.categories().size() + 1, name);
        }
        return state.categories().find(name);
    }

    /** {@code sku} may be no row. */
    public void alert(AlertKind kind, int sku, long units, Text subject) {
        emit.alertRaised().write(state.alerts().newest() + 1, kind.code(), sku, units, subject);
    }
}
