/** Stock: what is sellable, goods in, and halts. */
@NullMarked
package io.holdfast.engine.rules.stock;

import org.jspecify.annotations.NullMarked;
