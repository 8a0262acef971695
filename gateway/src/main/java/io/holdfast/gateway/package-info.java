/** What the doors share: where they listen, TLS, and the limits on their connections. */
@NullMarked
package io.holdfast.gateway;

import org.jspecify.annotations.NullMarked;
