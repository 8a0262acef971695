package io.holdfast.engine.rules.access;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Tokens;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.wire.GrantTokenView;
import io.holdfast.protocol.wire.RevokeTokenView;
import io.holdfast.protocol.wire.TokenPageWriter;

/** Grants, revokes and lists tokens. */
public final class TokenRule extends Rule {
    private static final int MAX_TOKENS = 1000;

    private final Tokens tokens;

    public TokenRule(Decision decision) {
        super(decision);
        tokens = state.tokens();
    }

    public void grant(GrantTokenView command) {
        if (refusesInvalid(command) || retries.answers(command)) {
            return;
        }
        int named = tokens.findHolder(command.name());
        int same = tokens.find(command.sha256());
        if (named != NONE
                && named == same
                && tokens.role(same) == command.role().code()) {
            reply.done().write(Result.OK, true);
        } else if (named != NONE) {
            decision.refuse(
                    Result.CONFLICT,
                    "A token is already named \"" + command.name() + "\". Revoke it, or choose another name.");
        } else if (same != NONE) {
            decision.refuse(Result.CONFLICT, "This token is already granted, as \"" + tokens.holder(same) + "\".");
        } else if (tokens.size() >= MAX_TOKENS) {
            decision.refuse(Result.CAPACITY, "There are " + MAX_TOKENS + " tokens already. Revoke one.");
        } else if (!room.refusesOperator()) {
            emit.tokenGranted().write(command.name(), command.role().code(), command.sha256());
            reply.done().write(Result.OK, false);
        }
    }

    /** Never refused for room: it frees some, and a leaked token cannot wait for the disk to be cleared. */
    public void revoke(RevokeTokenView command) {
        if (retries.answers(command)) {
            return;
        }
        if (tokens.findHolder(command.name()) == NONE) {
            decision.refuse(Result.UNKNOWN_TOKEN);
        } else {
            emit.tokenRevoked().write(command.name());
            reply.done().write(Result.OK, false);
        }
    }

    public void list() {
        TokenPageWriter page = reply.tokenPage();
        page.begin(Result.OK, false);
        tokens.all()
                .forEach(token -> page.add(tokens.holder(token), Role.of(tokens.role(token)), tokens.grantedAt(token)));
        page.end();
    }

    public void showCaller() {
        reply.caller().write(Result.OK, false, decision.role(), decision.senderName());
    }

    private boolean refusesInvalid(GrantTokenView command) {
        if (!command.sha256().toString().matches("[0-9a-f]{64}")) {
            decision.refuse(Result.INVALID, "sha256 must be 64 hexadecimal digits in lower case");
        } else if (command.name().toString().equals(Gate.EMBEDDED_NAME)) {
            decision.refuse(Result.INVALID, "that name is kept for the program that embeds the engine");
        } else {
            return false;
        }
        return true;
    }
}
