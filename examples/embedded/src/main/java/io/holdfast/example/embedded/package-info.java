/** The engine inside a program. */
@NullMarked
package io.holdfast.example.embedded;

import org.jspecify.annotations.NullMarked;
