/** Checks a state's running totals against what they are totals of. */
@NullMarked
package io.holdfast.engine.audit;

import org.jspecify.annotations.NullMarked;
