package io.holdfast.engine.memory;

import org.agrona.UnsafeApi;

/** Numbers at native addresses, unchecked. Addresses come only from {@link Arena} and {@link Table}. */
public final class Memory {
    private Memory() {}

    public static int getUnsignedByte(long address) {
        return UnsafeApi.getByte(address) & 0xFF;
    }

    public static int getUnsignedShort(long address) {
        return UnsafeApi.getShort(address) & 0xFFFF;
    }

    public static int getInt(long address) {
        return UnsafeApi.getInt(address);
    }

    public static long getLong(long address) {
        return UnsafeApi.getLong(address);
    }

    public static void putUnsignedByte(long address, int value) {
        UnsafeApi.putByte(address, (byte) value);
    }

    public static void putUnsignedShort(long address, int value) {
        UnsafeApi.putShort(address, (short) value);
    }

    public static void putInt(long address, int value) {
        UnsafeApi.putInt(address, value);
    }

    public static void putLong(long address, long value) {
        UnsafeApi.putLong(address, value);
    }

    /** Unsafe.setMemory is a native call, and this loop is faster. */
    static void zero(long address, int length) {
        int at = 0;
        for (; at <= length - Long.BYTES; at += Long.BYTES) {
            putLong(address + at, 0);
        }
        for (; at < length; at++) {
            putUnsignedByte(address + at, 0);
        }
    }
}
