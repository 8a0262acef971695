/** A checkout service: see {@link io.holdfast.example.checkout.Checkout}. */
@NullMarked
package io.holdfast.example.checkout;

import org.jspecify.annotations.NullMarked;
