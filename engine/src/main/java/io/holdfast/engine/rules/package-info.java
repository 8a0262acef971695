/** What the engine decides. Rules read state and either refuse or emit events; they have no clock, I/O, threads or randomness. */
@NullMarked
package io.holdfast.engine.rules;

import org.jspecify.annotations.NullMarked;
