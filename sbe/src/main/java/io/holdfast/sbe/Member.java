package io.holdfast.sbe;

/** A named part of a block. */
public sealed interface Member permits Scalar, Group, VarData {
    int id();

    String name();

    String description();

    boolean required();
}
