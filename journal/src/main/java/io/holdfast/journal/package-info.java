/** A durable log of batches on Chronicle Queue, and snapshot files. Knows nothing of inventory. */
@NullMarked
package io.holdfast.journal;

import org.jspecify.annotations.NullMarked;
