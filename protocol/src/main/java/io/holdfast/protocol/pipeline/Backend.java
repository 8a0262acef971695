package io.holdfast.protocol.pipeline;

/** The pipeline behind a server's doors. */
public interface Backend extends Pipeline {
    /** Has the pipeline's own thread run {@code loop} from now on, and close it when the pipeline stops. */
    void host(IoLoop loop);

    /** Whether a token with this SHA-256 is let in, so that a door can turn strangers away early. Any thread may ask. */
    boolean admits(String sha256);
}
