/** Reads events as a ledger: what each did to which balance, and why. */
@NullMarked
package io.holdfast.engine.ledger;

import org.jspecify.annotations.NullMarked;
