/** Stop-loss: what happens to orders whose stock turns out not to exist. */
@NullMarked
package io.holdfast.engine.rules.stoploss;

import org.jspecify.annotations.NullMarked;
