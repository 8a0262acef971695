package io.holdfast.protocol.pipeline;

/** The pipeline behind a server's doors. */
public interface Backend extends Pipeline {
    /** Has the pipeline's own thread run {@code loop} from now on, and close it when the pipeline stops. */
    void host(IoLoop loop);
}
