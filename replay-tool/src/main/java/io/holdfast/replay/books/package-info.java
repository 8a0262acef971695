/** What the books said at a moment, and how they moved over a period. */
@NullMarked
package io.holdfast.replay.books;

import org.jspecify.annotations.NullMarked;
