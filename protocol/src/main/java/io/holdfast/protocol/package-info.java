/** The one interface of Holdfast, {@link io.holdfast.protocol.Holdfast}, whether embedded or reached over TCP. */
@NullMarked
package io.holdfast.protocol;

import org.jspecify.annotations.NullMarked;
