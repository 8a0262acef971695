/** Reads. */
@NullMarked
package io.holdfast.engine.rules.reads;

import org.jspecify.annotations.NullMarked;
