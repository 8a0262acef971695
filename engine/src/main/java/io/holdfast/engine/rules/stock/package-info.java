/** Stock: what is sellable, how goods coming and going change it, and when a loss halts it. */
@NullMarked
package io.holdfast.engine.rules.stock;

import org.jspecify.annotations.NullMarked;
