/** Flyweights over the wire's bytes, generated from its schema. Not part of the public API. */
@NullMarked
package io.holdfast.protocol.wire;

import org.jspecify.annotations.NullMarked;
