/** The doors to an engine: binary TCP, and commands as JSON. */
@NullMarked
package io.holdfast.gateway;

import org.jspecify.annotations.NullMarked;
