package io.holdfast.sbe;

/** Bytes behind a length of {@code lengthSize} bytes. Empty means absent. */
public record VarData(int id, String name, String description, boolean required, boolean isName, int lengthSize)
        implements Member {}
