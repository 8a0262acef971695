/** What every rule uses: the time, events and replies, retries, and room. */
@NullMarked
package io.holdfast.engine.rules.decision;

import org.jspecify.annotations.NullMarked;
