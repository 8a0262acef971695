/** What the ledger says of one order or SKU. */
@NullMarked
package io.holdfast.engine.ledger.history;

import org.jspecify.annotations.NullMarked;
