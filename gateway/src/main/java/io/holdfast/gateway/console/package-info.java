/** The operations console: a static page on the public HTTP API. */
@NullMarked
package io.holdfast.gateway.console;

import org.jspecify.annotations.NullMarked;
