/** The {@code holdfast} command, which wires the other modules together. */
@NullMarked
package io.holdfast.cli;

import org.jspecify.annotations.NullMarked;
