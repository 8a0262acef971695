/** A Spring Boot application on Holdfast's client. */
@NullMarked
package io.holdfast.example.shop;

import org.jspecify.annotations.NullMarked;
