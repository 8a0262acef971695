/** Keeps the ledger, the balances and the orders as tables in an SQL database. */
@NullMarked
package io.holdfast.replay.mirror;

import org.jspecify.annotations.NullMarked;
