/** What the rules and the engine around them tell each other about the checks of the books. */
@NullMarked
package io.holdfast.engine.rules.checks;

import org.jspecify.annotations.NullMarked;
