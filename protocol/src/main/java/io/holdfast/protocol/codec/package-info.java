/** Bytes, text and frames: what the generated flyweights stand on. Not part of the public API. */
@NullMarked
package io.holdfast.protocol.codec;

import org.jspecify.annotations.NullMarked;
