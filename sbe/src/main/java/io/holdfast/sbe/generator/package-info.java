/** Generates Java from SBE schemas at build time. The bytes are standard SBE. The flyweights differ from sbe-tool's
 * own in three ways: they check untrusted input against the schema, they allow access in any order, and they need no JVM flags. */
@NullMarked
package io.holdfast.sbe.generator;

import org.jspecify.annotations.NullMarked;
