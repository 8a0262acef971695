package io.holdfast.engine.rules.access;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.state.Tokens;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.wire.CommandView;

/** Checks each command against its sender's role. It stands in the sequence, so a revocation binds the next exchange. */
public final class Gate {
    static final String EMBEDDED_NAME = "embedded";
    private static final Text EMBEDDED = Text.of(EMBEDDED_NAME);

    private final Decision decision;
    private final Tokens tokens;
    private boolean admitted;

    public Gate(Decision decision) {
        this.decision = decision;
        tokens = decision.state().tokens();
    }

    /** Takes the sender of the commands to come, and returns the name that the ledger gives it. */
    public Text enter(Text credential) {
        if (credential.isEmpty()) {
            admitted = true;
            decision.sender(EMBEDDED, Role.ADMIN);
            return EMBEDDED;
        }
        int token = tokens.find(credential);
        admitted = token != Table.NONE;
        if (!admitted) {
            return Text.ABSENT;
        }
        decision.sender(tokens.holder(token), Role.of(tokens.role(token)));
        return decision.senderName();
    }

    public boolean refuses(CommandView command) {
        if (admitted && command.allows(decision.role())) {
            return false;
        }
        decision.refuse(admitted ? Result.FORBIDDEN : Result.UNAUTHENTICATED);
        return true;
    }
}
