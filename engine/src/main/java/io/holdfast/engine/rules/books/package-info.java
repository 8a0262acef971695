/** The checks as operators see them, what follows from their verdicts, and the indicators. */
@NullMarked
package io.holdfast.engine.rules.books;

import org.jspecify.annotations.NullMarked;
