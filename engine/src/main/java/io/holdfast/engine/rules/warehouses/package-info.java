/** Warehouses and sources: locations, goods in and out, reports, counts, transfers and returns. */
@NullMarked
package io.holdfast.engine.rules.warehouses;

import org.jspecify.annotations.NullMarked;
