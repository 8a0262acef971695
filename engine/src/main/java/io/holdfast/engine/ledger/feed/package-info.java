/** The change feed: durable events as JSON, with names in place of numbers. */
@NullMarked
package io.holdfast.engine.ledger.feed;

import org.jspecify.annotations.NullMarked;
