/** Replays a journal to any moment, for the commands that ask about its past. */
@NullMarked
package io.holdfast.replay.playback;

import org.jspecify.annotations.NullMarked;
