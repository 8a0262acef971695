package io.holdfast.engine.state;

import io.holdfast.engine.memory.Table;
import java.util.Arrays;

/** Rows by number, from which the lowest can be taken. Unlike {@link java.util.BitSet}, removing one scans nothing. */
public final class RowSet {
    private long[] words = {};
    private int size;
    private int lowestWord;

    public int size() {
        return size;
    }

    /** The lowest row above one, or no row. */
    public int after(int row) {
        int word = row / Long.SIZE;
        long bits = size > 0 && word < words.length ? words[word] & -2L << row : 0;
        while (bits == 0 && size > 0 && ++word < words.length) {
            bits = words[word];
        }
        return bits == 0 ? Table.NONE : word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    void set(int row, boolean present) {
        if (present) {
            add(row);
        } else {
            remove(row);
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    public boolean contains(int row) {
        return row / Long.SIZE < words.length && (words[row / Long.SIZE] & 1L << row) != 0;
    }

    void add(int row) {
        addWord(row / Long.SIZE, 1L << row);
    }

    void addAll(RowSet others) {
        for (int word = 0; !others.isEmpty() && word < others.words.length; word++) {
            if (others.words[word] != 0) {
                addWord(word, others.words[word]);
            }
        }
    }

    /** Returns whether it was there. */
    boolean remove(int row) {
        boolean present = contains(row);
        if (present) {
            words[row / Long.SIZE] &= ~(1L << row);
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
        int row = lowestWord * Long.SIZE + Long.numberOfTrailingZeros(words[lowestWord]);
        remove(row);
        return row;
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
