/** Posts alerts, halts and compensation orders to the addresses that an admin has set. */
@NullMarked
package io.holdfast.gateway.webhook;

import org.jspecify.annotations.NullMarked;
