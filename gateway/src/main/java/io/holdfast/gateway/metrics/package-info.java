/** What a server counts, for Prometheus and for the console. */
@NullMarked
package io.holdfast.gateway.metrics;

import org.jspecify.annotations.NullMarked;
