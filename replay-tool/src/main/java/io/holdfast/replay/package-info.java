/** Commands over a journal. They change nothing, and work offline or beside a running server. */
@NullMarked
package io.holdfast.replay;

import org.jspecify.annotations.NullMarked;
