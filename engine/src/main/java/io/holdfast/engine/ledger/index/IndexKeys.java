package io.holdfast.engine.ledger.index;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.holdfast.protocol.codec.Text;

/** The keys of the index. They are hashes, so whoever finds an entry checks that it is the one meant. */
final class IndexKeys {
    private final Hasher64 hasher;

    IndexKeys(long storeId) {
        hasher = Hashing.rapidhash3(storeId);
    }

    /** Its entries are empty: the block has events of the order. */
    long order(Text id) {
        return hasher.hashBytesToLong(id.bytes(), id.offset(), id.length());
    }

    /** Its entry is that of {@link #name}. */
    long skuNamed(Text name) {
        return ~order(name);
    }

    /** Its entries are written by {@link Changes}. */
    long changes(int sku) {
        return hasher.hashLongLongToLong(0, sku);
    }

    /** Its entry is the id and the name. */
    long name(long id) {
        return hasher.hashLongLongToLong(1, id);
    }
}
