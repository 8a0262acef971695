/** The embedded engine: open a directory with {@link io.holdfast.engine.HoldfastEngine} and call it. The packages below are not part of the public API. */
@NullMarked
package io.holdfast.engine;

import org.jspecify.annotations.NullMarked;
