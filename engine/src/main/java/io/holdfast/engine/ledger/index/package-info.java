/** Finds events in the journal by sequence, order or SKU. The index is derived, and may be deleted at any time. */
@NullMarked
package io.holdfast.engine.ledger.index;

import org.jspecify.annotations.NullMarked;
