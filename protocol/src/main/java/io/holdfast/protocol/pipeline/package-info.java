/** How frames travel between doors, clients and engines. Not part of the public API. */
@NullMarked
package io.holdfast.protocol.pipeline;

import org.jspecify.annotations.NullMarked;
