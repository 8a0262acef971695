/** Rows, lists and indexes in off-heap pages that grow a little at a time. Owned by one thread; knows nothing of inventory. */
@NullMarked
package io.holdfast.engine.memory;

import org.jspecify.annotations.NullMarked;
