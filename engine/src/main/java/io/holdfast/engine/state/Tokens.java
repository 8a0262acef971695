package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextColumn;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import java.util.stream.IntStream;

/** The tokens that are let in. A row's name is the token's SHA-256, and its holder is the name that people know. */
public final class Tokens extends TokenRows {
    private final TextColumn holders;
    private Text[] holderCopies = {};
    private int changes;

    Tokens(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
        holders = new TextColumn(this, HOLDER, chunks);
    }

    /** A text that never changes, as an actor's name must be. */
    public Text holder(int token) {
        if (token >= holderCopies.length) {
            holderCopies = IntStream.range(0, rowLimit())
                    .mapToObj(row -> isUsed(row) ? Text.of(holders.load(row).toString()) : Text.ABSENT)
                    .toArray(Text[]::new);
        }
        return holderCopies[token];
    }

    public int findHolder(Text holder) {
        return all().filter(token -> holders.matches(token, holder)).findFirst().orElse(NONE);
    }

    public IntStream all() {
        return IntStream.range(1, rowLimit()).filter(this::isUsed);
    }

    /** Grants and revocations since this object was made. */
    public int changes() {
        return changes;
    }

    void grant(Text sha256, Text holder, int role, long nowMs) {
        int token = newRow(sha256);
        holders.store(token, holder);
        role(token, role);
        grantedAt(token, nowMs);
        changed();
    }

    void revoke(Text holder) {
        int token = findHolder(holder);
        holders.release(token);
        freeRow(token);
        changed();
    }

    private void changed() {
        holderCopies = new Text[0];
        changes++;
    }
}
