/** Compares the ledger with the exports of a shop, its payment provider and its warehouse. */
@NullMarked
package io.holdfast.replay.reconcile;

import org.jspecify.annotations.NullMarked;
