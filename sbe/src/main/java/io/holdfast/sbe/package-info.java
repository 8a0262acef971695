/** A small model of an SBE schema, read from SBE's intermediate representation, and JSON for its messages. */
@NullMarked
package io.holdfast.sbe;

import org.jspecify.annotations.NullMarked;
