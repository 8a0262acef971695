/** Runs a past sale again through the real rules, under other limits and hold times. */
@NullMarked
package io.holdfast.replay.whatif;

import org.jspecify.annotations.NullMarked;
