/** The threads around the rules: the ring that feeds them, group commit, and snapshots. */
@NullMarked
package io.holdfast.engine.ring;

import org.jspecify.annotations.NullMarked;
