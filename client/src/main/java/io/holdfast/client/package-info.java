/** The TCP client: see {@link io.holdfast.client.HoldfastClient}. */
@NullMarked
package io.holdfast.client;

import org.jspecify.annotations.NullMarked;
