/** The sale that {@code demo --serve} plays, with the same commands that a shop's own programs would send. */
@NullMarked
package io.holdfast.cli.demo;

import org.jspecify.annotations.NullMarked;
