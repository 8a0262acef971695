/** Events: their generated flyweights, and how they are laid out in a journal record. */
@NullMarked
package io.holdfast.engine.event;

import org.jspecify.annotations.NullMarked;
