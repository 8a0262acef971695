/** Section 3 of the rules: policies, backing, the waitlist, signals and promised supply. */
@NullMarked
package io.holdfast.engine.rules.overdraft;

import org.jspecify.annotations.NullMarked;
