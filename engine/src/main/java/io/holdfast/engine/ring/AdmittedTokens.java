package io.holdfast.engine.ring;

import io.holdfast.engine.state.Tokens;
import io.holdfast.protocol.message.Role;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A copy of the tokens' hashes and roles for the doors, which ask from their own threads. */
final class AdmittedTokens {
    private final Tokens tokens;
    private int copiedChanges = -1;
    private volatile Map<String, Role> roles = Map.of();

    AdmittedTokens(Tokens tokens) {
        this.tokens = tokens;
        refresh();
    }

    Optional<Role> roleOf(String sha256) {
        return Optional.ofNullable(roles.get(sha256));
    }

    /** For the logic thread, before it answers a grant or a revocation. */
    void refresh() {
        if (copiedChanges != tokens.changes()) {
            copiedChanges = tokens.changes();
            roles = tokens.all()
                    .boxed()
                    .collect(Collectors.toUnmodifiableMap(
                            token -> tokens.name(token).toString(), token -> Role.of(tokens.role(token))));
        }
    }
}
