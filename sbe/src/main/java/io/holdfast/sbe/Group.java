package io.holdfast.sbe;

/** A repeating group. Its dimension type, less the suffix {@code List}, names its entries. */
public record Group(int id, String name, String description, boolean required, int maxCount, Block entry)
        implements Member {}
