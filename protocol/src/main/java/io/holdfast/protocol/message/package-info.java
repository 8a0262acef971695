/** Commands and replies as immutable records, generated from the wire schema. */
@NullMarked
package io.holdfast.protocol.message;

import org.jspecify.annotations.NullMarked;
