package io.holdfast.engine.ring;

import io.holdfast.engine.state.Tokens;
import java.util.Set;
import java.util.stream.Collectors;

/** A copy of the tokens' hashes for the doors, which ask from their own threads. */
final class AdmittedTokens {
    private final Tokens tokens;
    private int copiedChanges = -1;
    private volatile Set<String> hashes = Set.of();

    AdmittedTokens(Tokens tokens) {
        this.tokens = tokens;
        refresh();
    }

    boolean contains(String sha256) {
        return hashes.contains(sha256);
    }

    /** For the logic thread, before it answers a grant or a revocation. */
    void refresh() {
        if (copiedChanges != tokens.changes()) {
            copiedChanges = tokens.changes();
            hashes = tokens.all()
                    .mapToObj(token -> tokens.name(token).toString())
                    .collect(Collectors.toUnmodifiableSet());
        }
    }
}
