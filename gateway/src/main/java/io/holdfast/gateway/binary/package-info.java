/** The binary TCP door. */
@NullMarked
package io.holdfast.gateway.binary;

import org.jspecify.annotations.NullMarked;
