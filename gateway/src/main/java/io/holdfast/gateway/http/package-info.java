/** The HTTP door. */
@NullMarked
package io.holdfast.gateway.http;

import org.jspecify.annotations.NullMarked;
