package io.holdfast.engine.memory;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.holdfast.protocol.codec.Text;

/** Hashes callers' text under the store's own seed, so that nobody outside can choose names that collide. */
public final class TextHasher {
    private Hasher64 hasher = Hashing.rapidhash3();
    private long firstKey;
    private long secondKey;

    public TextHasher() {
        seed(0);
    }

    public void seed(long seed) {
        hasher = Hashing.rapidhash3(seed);
        firstKey = hasher.hashLongLongToLong(0, 1);
        secondKey = hasher.hashLongLongToLong(0, 2) | 1;
    }

    /** For fingerprints and buyers. These are stored, so the algorithm is part of the journal's format. */
    public long hash(byte[] bytes, int offset, int length) {
        return hasher.hashBytesToLong(bytes, offset, length);
    }

    /**
     * For indexes, which are never stored: keyed multiply-and-fold over words that the text has already loaded. It takes
     * a fifth of the instructions of {@link #hash}. A text remembers it, and so must be used with one store only.
     */
    int slotHash(Text text) {
        if (text.rememberedHash() == 0) {
            text.rememberHash(foldWords(text));
        }
        return text.rememberedHash();
    }

    private int foldWords(Text text) {
        long hash = fold(text.firstWord() ^ firstKey, text.secondWord() ^ secondKey);
        for (int index = Text.SHORT_LENGTH; index < text.length(); index += Long.BYTES) {
            hash = fold(hash ^ firstKey, text.word(index) ^ secondKey);
        }
        return (int) fold(hash ^ firstKey, 0x9E3779B97F4A7C15L);
    }

    private static long fold(long left, long right) {
        return Math.multiplyHigh(left, right) ^ left * right;
    }
}
