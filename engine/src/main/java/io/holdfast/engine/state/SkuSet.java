package io.holdfast.engine.state;

import io.holdfast.engine.memory.Table;
import java.util.Arrays;

/** SKUs by number, from which the lowest can be taken. Unlike {@link java.util.BitSet}, removing one scans nothing. */
final class SkuSet {
    private long[] words = {};
    private int size;
    private int lowestWord;

    boolean isEmpty() {
        return size == 0;
    }

    boolean contains(int sku) {
        return sku / Long.SIZE < words.length && (words[sku / Long.SIZE] & 1L << sku) != 0;
    }

    void add(int sku) {
        addWord(sku / Long.SIZE, 1L << sku);
    }

    void addAll(SkuSet others) {
        for (int word = 0; !others.isEmpty() && word < others.words.length; word++) {
            if (others.words[word] != 0) {
                addWord(word, others.words[word]);
            }
        }
    }

    /** Returns whether it was there. */
    boolean remove(int sku) {
        boolean present = contains(sku);
        if (present) {
            words[sku / Long.SIZE] &= ~(1L << sku);
            size--;
        }
        return present;
    }

    /** Or no row. */
    int takeLowest() {
        if (size == 0) {
            return Table.NONE;
        }
        while (words[lowestWord] == 0) {
            lowestWord++;
        }
        int sku = lowestWord * Long.SIZE + Long.numberOfTrailingZeros(words[lowestWord]);
        remove(sku);
        return sku;
    }

    private void addWord(int word, long bits) {
        if (word >= words.length) {
            words = Arrays.copyOf(words, Math.max(2 * words.length, word + 1));
        }
        lowestWord = size == 0 ? word : Math.min(lowestWord, word);
        size += Long.bitCount(bits & ~words[word]);
        words[word] |= bits;
    }
}
