package io.holdfast.protocol.pipeline;

import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.util.Optional;

/** The pipeline behind a server's doors. */
public interface Backend extends Pipeline {
    /** Has the pipeline's own thread run {@code loop} from now on, and close it when the pipeline stops. */
    void host(IoLoop loop);

    /** The role of the token with this SHA-256, if it is let in, so that a door can turn callers away early. Any thread may ask. */
    Optional<Role> roleOf(String sha256);

    default boolean admits(String sha256) {
        return roleOf(sha256).isPresent();
    }

    /** Any thread may ask that can wait for the disk. */
    DiskFigures disk() throws IOException;
}
