package io.holdfast.protocol.pipeline;

import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.wire.CommandView;
import java.io.IOException;

/** Carries out the webhook commands that the engine has let through, on a thread that may block. */
public interface Clerk {
    /**
     * Returns the reply's frame, or throws {@link io.holdfast.protocol.RefusedException}. A write may come again after a
     * crash, and must then do no harm.
     *
     * @param sequence the last event before the command
     */
    Output answer(CommandView command, long sequence) throws IOException;
}
