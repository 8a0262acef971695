/** Commands and replies as JSON, straight from the wire schema. */
@NullMarked
package io.holdfast.gateway.json;

import org.jspecify.annotations.NullMarked;
