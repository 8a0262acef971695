/** Who may send which command. */
@NullMarked
package io.holdfast.engine.rules.access;

import org.jspecify.annotations.NullMarked;
