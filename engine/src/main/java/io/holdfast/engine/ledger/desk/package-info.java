/** Takes the commands that need the disk off the logic thread, and brings them back with what was found. */
@NullMarked
package io.holdfast.engine.ledger.desk;

import org.jspecify.annotations.NullMarked;
