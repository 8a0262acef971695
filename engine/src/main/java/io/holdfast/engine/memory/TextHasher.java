package io.holdfast.engine.memory;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.holdfast.protocol.codec.Text;

/** Hashes callers' text under the store's own seed, so that nobody outside can choose names that collide. */
public final class TextHasher {
    // Fingerprints are stored, so the algorithm and its version are part of the journal's format.
    private Hasher64 hasher = Hashing.komihash5_0();

    public void seed(long seed) {
        hasher = Hashing.komihash5_0(seed);
    }

    public long hash(Text text) {
        return hasher.hashBytesToLong(text.bytes(), text.offset(), text.length());
    }
}
