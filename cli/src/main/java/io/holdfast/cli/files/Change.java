package io.holdfast.cli.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.protocol.message.Command;
import org.jspecify.annotations.Nullable;

/** What one row asks of the store or, for an order, what its rows do. */
interface Change {
    long[] lines();

    /** What it is about, safe to print. */
    String subject();

    Command<?> command();

    /** What to send once {@link #command} has been accepted. */
    default @Nullable Command<?> followUp() {
        return null;
    }

    /** For a dry run. */
    ObjectNode toJson();
}
