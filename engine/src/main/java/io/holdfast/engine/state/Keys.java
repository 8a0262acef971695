package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Memory;
import io.holdfast.engine.memory.NamedTable;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextColumn;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;

/** Used keys with their replies. A key is forgotten with its order or, if it is loose, by its own age. */
public final class Keys extends KeyRows {
    public static final int BYTES_PER_KEY = ROW_LENGTH + NamedTable.MAX_INDEX_BYTES_PER_ROW;

    private final TextColumn replies;
    private final Chain loose;

    Keys(Arena arena, Table chunks, TextHasher hasher, Root root) {
        super(arena, chunks, hasher);
        replies = new TextColumn(this, REPLY, chunks);
        loose = new Chain(root, RootRows.LOOSE_KEYS, this, LINKS);
    }

    public Text reply(int key) {
        return replies.load(key);
    }

    public int firstLoose() {
        return loose.first(Root.ROW);
    }

    public int nextLoose(int key) {
        return loose.next(key);
    }

    int add(Text name, long fingerprint, Text reply, long nowMs) {
        int key = newRow(name);
        fingerprint(key, fingerprint);
        time(key, nowMs);
        replies.store(key, reply);
        return key;
    }

    void addLoose(int key) {
        loose.insert(Root.ROW, key, NONE);
    }

    void forgetFirstLoose() {
        int key = firstLoose();
        loose.remove(Root.ROW, key);
        forget(key);
    }

    /** Links an order's key to the one it had before. */
    void follow(int key, int earlierKey) {
        Memory.putInt(addressToChange(key, ROW_LENGTH) + LINKS, earlierKey);
    }

    /** Forgets an order's key and all before it. */
    void forgetBackFrom(int lastKey) {
        int key = lastKey;
        while (key != NONE) {
            int earlier = loose.previous(key);
            forget(key);
            key = earlier;
        }
    }

    private void forget(int key) {
        replies.release(key);
        freeRow(key);
    }
}
