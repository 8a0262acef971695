/** The life of an order. */
@NullMarked
package io.holdfast.engine.rules.orders;

import org.jspecify.annotations.NullMarked;
