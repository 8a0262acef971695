/** Sets what an order wants against halts, windows, limits, quota, stock and overdraft. */
@NullMarked
package io.holdfast.engine.rules.demand;

import org.jspecify.annotations.NullMarked;
