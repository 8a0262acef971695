/** A store on disk: its layout, its snapshots' contents, and recovery. */
@NullMarked
package io.holdfast.engine.store;

import org.jspecify.annotations.NullMarked;
