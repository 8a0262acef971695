/** Section 4 of the rules: campaigns, their accounts, limits and skew. */
@NullMarked
package io.holdfast.engine.rules.campaigns;

import org.jspecify.annotations.NullMarked;
