package io.holdfast.protocol.codec;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The entries of a repeating group, as reusable views. */
public final class Entries<E extends View> {
    /** The block length of an entry, then the count: 16 bits each. */
    public static final int HEADER_LENGTH = 4;

    private final Supplier<E> factory;
    private E[] views;
    private int size;

    public Entries(Supplier<E> factory, E[] none) {
        this.factory = factory;
        views = none;
    }

    public static void putHeader(byte[] bytes, int at, int blockLength, int count) {
        Bytes.putInt(bytes, at, blockLength | count << Short.SIZE);
    }

    /** Reads and checks the group's header. The caller then reads each entry. */
    public void begin(String name, byte[] bytes, int at, int end, int blockLength, int minCount, int maxCount) {
        if (HEADER_LENGTH > end - at) {
            throw InvalidMessageException.truncated();
        }
        int header = Bytes.getInt(bytes, at);
        int count = header >>> Short.SIZE;
        if (count < minCount || count > maxCount) {
            throw wrongCount(name, maxCount);
        }
        if ((header & 0xFFFF) != blockLength) {
            throw new InvalidMessageException(name + " must have a block length of " + blockLength);
        }
        if (count > views.length) {
            grow(count);
        }
        size = count;
    }

    static InvalidMessageException wrongCount(String name, int maxCount) {
        return new InvalidMessageException(name + " must be a list of 1 to " + maxCount + " entries");
    }

    public void clear() {
        size = 0;
    }

    /** Appends an entry for the caller to fill. */
    public E add() {
        if (size == views.length) {
            grow(2 * size + 1);
        }
        return views[size++];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        return views[index];
    }

    public <T> List<T> map(Function<E, T> conversion) {
        return Arrays.stream(views, 0, size).map(conversion).toList();
    }

    private void grow(int count) {
        int had = views.length;
        views = Arrays.copyOf(views, count);
        for (int i = had; i < count; i++) {
            views[i] = factory.get();
        }
    }
}
