/** Routing: which locations an order's units come from, and why. */
@NullMarked
package io.holdfast.engine.rules.routing;

import org.jspecify.annotations.NullMarked;
