package io.holdfast.protocol.message;

import org.jspecify.annotations.Nullable;

/** A command that changes the store. Sent again with the same key and contents, it takes effect once. */
public interface Write<R> extends Command<R> {
    @Nullable
    String key();

    Write<R> withKey(String key);
}
