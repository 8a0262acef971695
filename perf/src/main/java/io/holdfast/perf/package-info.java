/** The load generator, and the harness that measures Redis beside it. */
@NullMarked
package io.holdfast.perf;

import org.jspecify.annotations.NullMarked;
