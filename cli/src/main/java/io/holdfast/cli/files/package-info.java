/** Stock, routes and live orders from files, and stock to files. */
@NullMarked
package io.holdfast.cli.files;

import org.jspecify.annotations.NullMarked;
