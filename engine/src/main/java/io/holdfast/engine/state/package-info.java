/** What the engine knows. Anyone may read it; only {@link io.holdfast.engine.state.EventApplier} changes it. */
@NullMarked
package io.holdfast.engine.state;

import org.jspecify.annotations.NullMarked;
